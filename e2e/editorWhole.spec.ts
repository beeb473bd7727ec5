// The editor as a whole: a site made from the starter, access for all, and nothing published.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DELUXE_SITE, filesIn, folderWith, withDesktop } from "../test/folders";
import { runHompyAsync } from "../test/hompy";
import { expectNoViolations } from "./support/axe";
import { button, field, press, preview, section, test, tick } from "./support/editor";
import { allOf, expect } from "./support/fixtures";

async function fill(page, values) {
  for (const [name, value] of Object.entries(values)) await field(page, name).last().fill(value);
}

test("a whole site is made from the starter, with no placeholder left", async ({
  page,
  editor,
  consoleLog,
}) => {
  // The preview may ask for a page that has just been renamed.
  consoleLog.allow(/404/);
  const folder = join(folderWith(), "site");
  await runHompyAsync(["init", folder, "--hompy", "hompy.tgz"]);
  const site = await editor(folder);
  await fill(page, {
    Name: "Mina Park",
    "Job title": "Systems Engineer",
    Email: "mina@park.test",
    Introduction: "I build **kernels**.",
  });
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose… Photo").click(),
  ]);
  await chooser.setFiles("test/media/phone.heic");
  await expect(field(page, "Photo")).toHaveValue("phone.heic");
  await button(page, "Remove LinkedIn").click();
  await page.getByRole("button", { name: /^GitHub/ }).click();
  await fill(page, { "Web address": "https://github.com/mina" });
  await section(page, "Work");
  await fill(page, { Employer: "Naver", "Bullets 1": "Cut p99 by 40%" });
  await section(page, "Education");
  await fill(page, { School: "KAIST" });
  await section(page, "Skills");
  await fill(page, { Group: "Languages", Skills: "C, Rust, C++" });
  await section(page, "Other sections");
  await fill(page, { Award: "Dean's list" });
  await section(page, "Projects");
  await fill(page, {
    Name: "Tiny OS",
    Description: "A kernel.",
    "Web address": "https://github.com/mina/os",
  });
  await section(page, "Project pages");
  await page.getByRole("link", { name: "Tiny OS" }).click();
  await field(page, "Text").fill("It boots.");
  await section(page, "Skin and wallpaper");
  await page.getByRole("radio", { name: "Blossom" }).check();
  await section(page, "Features");
  await tick(page, "Guestbook").check();
  await tick(page, "Player").uncheck();
  await tick(page, "한국어").check();
  await section(page, "Friends");
  await button(page, "Add to Friends").click();
  await fill(page, { Name: "Joon", "Name (한국어)": "준", Address: "joon.test" });
  await section(page, "Music");
  await tick(page, "Show the music player").uncheck();
  await section(page, "Publish");
  await fill(page, { "Site address": "https://mina.test/" });
  await expect(page.getByRole("main")).toContainText("The site can be built.");
  await site.file("hompy.yaml").toContain("url: https://mina.test/");
  await section(page, "About you");
  await expect(preview(page).getByRole("link", { name: "Guestbook" })).toBeVisible();

  const { stdout } = await runHompyAsync(["check", folder]);
  expect(stdout).not.toMatch(/placeholder|warning/);
  expect(site.read("hompy.yaml")).not.toMatch(/^redirects/m);
  await runHompyAsync(["build", folder]);
  expect(site.read("out/portfolio/project/tiny-os/index.html")).toContain("It boots.");
  expect(site.read("out/ko/portfolio/friends/index.html")).toContain("준");

  const published = filesIn(join(folder, "out")).map((path) => readFileSync(path, "latin1"));
  expect(
    published.filter((text) =>
      /__hompy|Hompy editor|cm-editor|hompy-update|\/api\/save/.test(text),
    ),
  ).toEqual([]);
});

for (const locale of ["en-US", "ko-KR"])
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 1100, height: 600 } });

    test("every section fits, speaks the language, and axe finds nothing", async ({
      page,
      editor,
    }) => {
      test.slow();
      await editor(withDesktop(DELUXE_SITE, true));
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      const links = await allOf(page.locator(".taskPane a"));
      const routes = await Promise.all(links.map((link) => link.getAttribute("href")));
      const items = [
        "#/diary/posts%2Fdenoising.md",
        "#/applications/applications%2Fexample-studio.yaml",
        "#/basics?source",
      ];
      for (const route of [...routes, ...items]) {
        await page.evaluate((hash) => (location.hash = hash), route);
        await expect(page.locator(".pane .form").first()).toBeVisible();
        if (route.includes("studio")) await expect(page.locator(".pdf canvas")).toBeVisible();
        // The first entry, and what it folds away.
        for (const selector of [
          ".entryTitle[aria-expanded=false]",
          ".entryBody .disclosure > button",
        ])
          await page.evaluate((one) => document.querySelector(one)?.click(), selector);
        const overflow = await page.evaluate(() =>
          [document.documentElement, document.querySelector(".pane")].map(
            (one) => one.scrollWidth - one.clientWidth,
          ),
        );
        expect(overflow, route).toEqual([0, 0]);
        // The site in the frame has tests of its own.
        await expectNoViolations(page, "iframe");
      }
    });
  });

test("the keyboard alone reaches a section, edits it, and gets past the text and the preview", async ({
  page,
  editor,
}) => {
  const site = await editor({
    "resume.yaml": "basics: { name: Ada }\n",
    "hompy.yaml": "pages: pages",
    "pages/now.md": "Now",
  });
  async function tabTo(control, key = "Tab") {
    for (
      let count = 0;
      count < 80 && !(await control.evaluate((one) => one === document.activeElement));
      count++
    )
      await press(page, key);
    await expect(control).toBeFocused();
  }
  await expect(field(page, "Name")).toBeFocused();
  await tabTo(page.getByRole("link", { name: "Your own pages" }), "Shift+Tab");
  await press(page, "Enter");
  await tabTo(page.getByRole("link", { name: /^now/i }));
  await press(page, "Enter");
  await tabTo(field(page, "Text"));
  await page.keyboard.type("Right ");
  await site.file("pages/now.md").toBe("Right Now");
  await tabTo(page.locator("iframe"));
  await tabTo(field(page, "Title"), "Shift+Tab");
});

test.describe("without the site's own CSP", () => {
  test.use({ bypassCSP: true });

  test("a page of the preview's origin can neither read nor write", async ({
    page,
    editor,
    consoleLog,
  }) => {
    consoleLog.allow(/CORS|ERR_FAILED|ERR_BLOCKED|403/);
    const site = await editor({
      "resume.yaml": "basics: { name: Ada }",
      "hompy.yaml": "publicFiles: public",
      "public/demo.html": "<title>Demo</title>",
    });
    await page.goto(`${site.url}/demo.html`);
    const outcomes = await page.evaluate(async (origin) => {
      const body = JSON.stringify({ base: "basics: { name: Ada }", text: "basics: { name: Eve }" });
      const sent = [
        fetch(`${origin}/api/read?file=resume.yaml`),
        fetch(`${origin}/api/save?file=resume.yaml`, { method: "POST", mode: "no-cors", body }),
      ];
      return (await Promise.allSettled(sent)).map(({ status }) => status);
    }, site.editorUrl);
    expect([outcomes, site.read("resume.yaml")]).toEqual([
      ["rejected", "rejected"],
      "basics: { name: Ada }",
    ]);
  });
});
