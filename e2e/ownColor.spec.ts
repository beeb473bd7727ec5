import { sampleWith } from "../test/folders";
import { expectNoViolations } from "./support/axe";
import { openIcons } from "./support/desktop";
import { expect, open, PHONE, STILL, test } from "./support/fixtures";

test.use(STILL);

const coverOf = (page) =>
  page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--cover"));

for (const [color, cover] of [
  ["yellow", "#ffff00"],
  ['"#FFF"', "#ffffff"],
  ["rgb(0 0 40)", "#000028"],
]) {
  test(`skin: ${color} becomes the cover, and meets contrast`, async ({ page, start }) => {
    const settings = `skin: ${color}\nroom: true\nguestbook: true`;
    const { url } = await start(sampleWith({ "hompy.yaml": settings, "resume.pdf": "%PDF-" }));
    for (const path of ["", "/profile", "/project", "/guestbook"]) {
      await open(page, `${url}/portfolio${path}`);
      await expectNoViolations(page);
    }
    expect(await coverOf(page)).toBe(cover);
    await page.setViewportSize(PHONE);
    await open(page, url);
    await expectNoViolations(page);
  });
}

test("a visitor who tries another skin can go back to the owner's colour", async ({
  page,
  start,
}) => {
  const settings = 'skin: "#aa3366"\ndesktop: [display]';
  const site = await start(sampleWith({ "hompy.yaml": settings, "resume.pdf": "%PDF-" }));
  const display = await openIcons(page, site, "Display");
  await display.getByRole("tab", { name: "Wallpaper" }).press("ArrowRight");
  await display.getByLabel("Honey").check();
  await expect.poll(() => coverOf(page)).toBe("#eeb64b");
  await display.getByRole("button", { name: /reset|owner/i }).click();
  await expect.poll(() => coverOf(page)).toBe("#aa3366");
});
