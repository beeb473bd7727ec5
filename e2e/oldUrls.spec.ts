import { join } from "node:path";
import { folderWith, sampleWith } from "../test/folders";
import { runHompy } from "../test/hompy";
import { serveFiles } from "./support/fileServer";
import { expect, STILL, test } from "./support/fixtures";

test.use(STILL);

test("on a file server, an old URL leads on with its query and fragment, and without script too", async ({
  page,
  browser,
}) => {
  const root = folderWith();
  const site = sampleWith({ "hompy.yaml": "redirects: { /옛 글.html: /portfolio/profile }" });
  runHompy(["build", site, "--out", join(root, "me"), "--url", "https://example.com/me/"]);
  const files = await serveFiles(root, "/me");
  await page.goto(`${files.url}/me/옛 글.html?ref=mail#skills`, { waitUntil: "commit" });
  await expect(page).toHaveURL(`${files.url}/me/portfolio/profile/?ref=mail#skills`);
  await page.close();

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(`${files.url}/me/옛 글.html`, { waitUntil: "commit" });
  await expect(plain).toHaveURL(`${files.url}/me/portfolio/profile/`);
  await plain.close();
  await files.close();
});
