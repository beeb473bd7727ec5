// The owner's own pages and style sheet.
import { readFileSync } from "node:fs";
import { folderWith } from "../test/folders";
import { expectNoViolations } from "./support/axe";
import { test as base, expect, link, open, PHONE, STILL, shared } from "./support/fixtures";
import { button } from "./support/music";

const NAMES = Array.from({ length: 12 }, (_, index) => `Page ${index + 10}`);
const manual = readFileSync("docs/own-pages.md", "utf8");
const HOOKS = manual.match(/(?<=^\| `)[[#][^`]+/gm);
const PROPERTIES = [...new Set(manual.match(/(?<=`)--[\w-]+/g))];

const test = base.extend({
  site: shared(() =>
    folderWith({
      "resume.json": { basics: { name: "Ada" }, projects: [{ name: "Dial" }] },
      "hompy.yaml": "pages: pages\ncss: my.css\ndesktop: true\nlanguages: [en, ko]",
      "my.css": ":root { --tab: #123456 } h1 { color: #650000 }",
      "pages/uses.md": "A zebrawood desk",
      ...Object.fromEntries(
        NAMES.map((name) => [`pages/${name}.md`, `---\ntab: true\n---\nText of ${name}`]),
      ),
    }),
  ),
});
test.use(STILL);

test("more tabs than fit are all within reach, by pointer and by keyboard", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1100, height: 600 });
  await open(page, `${site.url}/portfolio`);
  const tabs = page.locator("[data-tabs]");
  await expect(link(tabs, NAMES.at(-1))).not.toBeInViewport();
  await link(tabs, "Main").hover();
  await page.mouse.wheel(0, 500);
  await expect(link(tabs, NAMES.at(-1))).toBeInViewport({ ratio: 1 });
  await link(tabs, "Resume").focus();
  for (const name of NAMES) {
    await page.keyboard.press("Tab");
    await expect(link(tabs, name)).toBeInViewport({ ratio: 0.9 });
  }
  await page.keyboard.press("Enter");
  await expect(page.getByText(`Text of ${NAMES.at(-1)}`)).toBeVisible();
  await expect(link(tabs, NAMES.at(-1))).toHaveAttribute("aria-current", "page");
  await expect(page).toHaveTitle(`${NAMES.at(-1)} · Ada's Portfolio`);
  await expectNoViolations(page);
});

test("a page is found by the search, and from the mobile page in its language", async ({
  page,
  site,
}) => {
  await open(page, `${site.url}/home`);
  await button(page, "start").click();
  await page.getByLabel("Search this site").fill("zebra");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/viewer#\/pages\/uses.md$/);
  await expect(page.getByRole("dialog").getByText("A zebrawood desk")).toBeVisible();

  await page.setViewportSize(PHONE);
  await open(page, `${site.url}/ko/`);
  await link(page, "Uses").click();
  await expect(page).toHaveURL(/\/ko\/portfolio\/uses$/);
  await expectNoViolations(page);
});

test("the style sheet wins, also over CSS that loads later", async ({ page, site }) => {
  await open(page, `${site.url}/home`);
  await link(page, "Open my portfolio").click();
  await link(page, NAMES[0]).click();
  await expect(page.getByRole("heading", { name: NAMES[0] })).toHaveCSS("color", "rgb(101, 0, 0)");
  await expect(link(page, "Main")).toHaveCSS("background-color", "rgb(18, 52, 86)");
});

test("every documented hook and custom property is in use", async ({ page, site }) => {
  const paths = ["/portfolio", "/portfolio/uses"];
  const pages = await Promise.all(paths.map(async (path) => (await fetch(site.url + path)).text()));
  const unmatched = await page.evaluate(
    ([pages, hooks]) =>
      hooks.filter(
        (hook) =>
          !pages.some((html) =>
            new DOMParser().parseFromString(html, "text/html").querySelector(hook),
          ),
      ),
    [pages, HOOKS],
  );
  expect([HOOKS.length, PROPERTIES.length]).toEqual([5, 13]);
  expect([
    ...unmatched,
    ...PROPERTIES.filter((name) => !pages.join().includes(`var(${name})`)),
  ]).toEqual([]);
});
