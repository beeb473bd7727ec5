import { join } from "node:path";
import { folderWith, sampleWith } from "../test/folders";
import { runHompy } from "../test/hompy";
import { nonEmpty } from "../test/nonEmpty";
import { serveFiles } from "./support/fileServer";
import { expect, hydrated, open, PHONE, STILL, test } from "./support/fixtures";

test.use(STILL);

for (const base of ["", "/people/me"]) {
  test(`a build works on a plain file server at ${base}/`, async ({ page, consoleLog }) => {
    const root = folderWith();
    const url = `https://example.com${base}/`;
    const build = runHompy(["build", sampleWith(), "--out", join(root, base), "--url", url]);
    expect(build.stdout.split("\n").filter((line) => line.includes("left out"))).toEqual([
      expect.stringMatching(/`hompy start`.*firestore/),
    ]);
    const server = await serveFiles(root, base);
    const site = server.url + base;
    const requested = [];
    page.on("request", (request) => requested.push(request.url()));

    await test.step("the host serves each canonical address of the sitemap as it is", async () => {
      const sitemap = await (await fetch(`${site}/sitemap.xml`)).text();
      const addresses = sitemap.match(/(?<=<loc>)[^<]+/g);
      expect(addresses).toHaveLength(6);
      for (const address of addresses) {
        const answer = await fetch(server.url + new URL(address).pathname, { redirect: "manual" });
        expect(answer.status, address).toBe(200);
        const html = await answer.text();
        expect(html).toContain(`<link rel="canonical" href="${address}">`);
        expect(html).toContain(`<meta property="og:url" content="${address}">`);
      }
    });

    await test.step("a deep link, a change of tab, and a reload", async () => {
      await open(page, `${site}/portfolio/project`);
      await expect(page.getByRole("link", { name: "View on GitHub" })).toHaveCount(12);
      await page.getByRole("link", { name: "Profile" }).click();
      await expect(page.locator("link[rel=canonical]")).toHaveAttribute(
        "href",
        `${url}portfolio/profile/`,
      );
      await page.reload();
      await hydrated(page);
      await expect(page.getByRole("heading", { name: "Education" })).toBeVisible();
      await expect(page.getByText(/Total|Recently Visited/)).toHaveCount(0);
    });

    await test.step("the song and the PDF", async () => {
      await page.getByRole("button", { name: "Play" }).click();
      await expect(page.locator("[data-status=playing]")).toBeVisible();
      await page.getByRole("link", { name: "Resume", exact: true }).click();
      const address = await page.getByRole("link", { name: "Download" }).evaluate((a) => a.href);
      expect(await (await fetch(address)).text()).toMatch(/^%PDF-/);
    });

    await test.step("the 404 page, and its way home", async () => {
      consoleLog.allow(/status of 404/);
      expect((await open(page, `${site}/no/such/page`)).status()).toBe(404);
      await page.getByRole("link", { name: "Go to the home page" }).click();
      await expect(page).toHaveTitle("Sam Sample's 2000s Home Page");
      expect(consoleLog.messages).toHaveLength(1);
    });

    await test.step("the mobile page", async () => {
      await page.setViewportSize(PHONE);
      await open(page, `${site}/portfolio/project`);
      await expect(page.locator("#projects")).toBeInViewport();
    });

    const own = nonEmpty(requested.filter((address) => address.startsWith("http")));
    expect(own.filter((one) => !one.startsWith(`${site}/`) || one.includes("/api/"))).toEqual([]);

    await test.step("the policy holds with no header to carry it", async () => {
      consoleLog.allow(/Content Security Policy|Policy violation: script-src/);
      const hasRun = await page.evaluate(() => {
        const text = "window.hasRun = true";
        document.body.append(Object.assign(document.createElement("script"), { text }));
        return "hasRun" in window;
      });
      expect(hasRun).toBe(false);
    });
    await page.close();
    await server.close();
  });
}
