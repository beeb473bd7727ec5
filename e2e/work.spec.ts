// What holds for every page of projects, the diary, the album and friends.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DELUXE_SITE, filesIn, folderWith, SAMPLE_SITE } from "../test/folders";
import { runHompy } from "../test/hompy";
import { nonEmpty } from "../test/nonEmpty";
import { expectNoViolations } from "./support/axe";
import { serveFiles } from "./support/fileServer";
import { DESKTOP, expect, link, open, PHONE, STILL, test, WORK_ROUTES } from "./support/fixtures";
import { findMisfits } from "./support/misfits";

test.use(STILL);

for (const viewport of [
  { width: 1100, height: 600 },
  { width: 320, height: 568 },
]) {
  test(`each kind of page fits and passes axe at ${viewport.width} px`, async ({
    page,
    deluxe,
  }) => {
    test.slow();
    await page.setViewportSize(viewport);
    // On a phone the tabs are one page.
    const isOwnPage = (path) => viewport.width > 1000 || !/(portfolio|project|friends)$/.test(path);
    for (const path of WORK_ROUTES.filter(isOwnPage)) {
      await open(page, deluxe.url + path);
      expect.soft(await page.evaluate(findMisfits), path).toEqual([]);
      await expectNoViolations(page);
    }
  });
}

test("a build works under a base path on a plain file server, and holds no draft", async ({
  page,
}) => {
  const [root, base] = [folderWith(), "/people/me"];
  runHompy([
    "build",
    DELUXE_SITE,
    "--out",
    join(root, base),
    "--url",
    `https://example.com${base}`,
  ]);
  const server = await serveFiles(root, base);
  const addresses = new Set();
  for (const file of filesIn(root).filter((one) => /\.(html|json|xml)$/.test(one))) {
    const text = readFileSync(file, "utf8");
    expect(text, file).not.toContain("A denoiser");
    for (const [, list] of text.matchAll(/ (?:href|src|srcset)="(\/[^"]*)"/gi)) {
      for (const one of list.split(",")) addresses.add(one.replace(/[ #].*/, ""));
    }
  }
  expect(addresses.size).toBeGreaterThan(100);
  for (const address of addresses)
    expect((await fetch(server.url + address)).status, address).toBe(200);

  for (const viewport of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await open(page, `${server.url + base}/portfolio/project/lantern`);
    await link(page, "the soft shadows").click();
    await expect(page.getByRole("img", { name: /^A ball/ })).not.toHaveJSProperty(
      "naturalWidth",
      0,
    );
    await link(page, "Album").click();
    await expect(page).toHaveURL(`${server.url + base}/portfolio/album`);
    await page.reload();
    await expect(link(page, "Seoul (4)")).toBeAttached();
  }
  await page.close();
  await server.close();
});

test("slides run their own script and styles, and their links are relative to their folder", async ({
  page,
  deluxe,
}) => {
  await page.goto(`${deluxe.url}/slides`);
  await expect(page).toHaveURL(`${deluxe.url}/slides/`);
  await expect(page.locator("output")).toHaveText("42");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(27, 28, 64)");
});

test("the sample carries none of this", () => {
  const [sample, deluxe] = [SAMPLE_SITE, DELUXE_SITE].map((site) => {
    const out = folderWith();
    runHompy(["build", site, "--out", out]);
    return nonEmpty(filesIn(out))
      .map((file) => file + readFileSync(file, "latin1"))
      .join();
  });
  const marks = [
    "data-document",
    "data-filters",
    "data-token",
    "Featured projects",
    "clipboard.writeText",
    "js/reader-",
    "atom.xml",
    "js/friends-",
  ];
  expect(marks.filter((mark) => !new RegExp(mark).test(deluxe))).toEqual([]);
  expect(marks.filter((mark) => new RegExp(mark).test(sample))).toEqual([]);
});
