import sharp from "sharp";
import { folderWith } from "../test/folders";
import { nonEmpty } from "../test/nonEmpty";
import { serve } from "../test/standIns";
import { DESKTOP, expect, freezeTime, open, PHONE, ROUTES, STILL, test } from "./support/fixtures";

const picture = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: "teal" } });

test.use(STILL);

test("another owner's site holds nothing of the sample's", async ({ page, start, request }) => {
  const { url } = await start(folderWith({ "resume.yaml": "basics:\n  name: 김하늘\n" }));
  await open(page, `${url}/portfolio`);
  await expect(page).toHaveTitle("김하늘's Portfolio");
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText(["Main", "Resume"]);
  const script = await page.locator("script[src]").getAttribute("src");
  for (const path of [...ROUTES, script]) {
    const text = await (await request.get(url + path)).text();
    expect(nonEmpty(text)).not.toMatch(
      /Sam Sample|example\.com|sergeant|Freestyle|OLD SCHOOL|Locked In|hobbyist/,
    );
  }
});

test("an owner's text stays text", async ({ page, start }) => {
  // Outside backticks, a comment that never ends stops the build.
  const text = '</title></script>`<!--`<img src=x onerror="alert(1)"> $& {name} &amp;';
  const resume = {
    basics: { name: text, summary: text },
    projects: [
      { name: text, url: "javascript:alert(1)" },
      { name: "Elsewhere", url: "notgithub.example.com/x" },
    ],
  };
  const { url } = await start(folderWith({ "resume.json": resume }));
  await open(page, `${url}/portfolio/project`);
  await expect(page).toHaveTitle(`${text}'s Portfolio`);
  await expect(page.getByRole("heading", { level: 3 })).toHaveText([text, "Elsewhere"]);
  await expect(page.getByRole("region", { name: "Project" }).getByRole("link")).toHaveText([
    "View project",
  ]);
  await page.setViewportSize(PHONE);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Welcome to ${text}'s website`);
});

test("a photo, a wallpaper and a boot delay come from the folder", async ({ page, start }) => {
  const folder = folderWith({
    "resume.json": { basics: { name: "Ada", image: "me.jpg" } },
    "hompy.yaml": "wallpaper: art/sea.png\nbootSeconds: 2",
    "me.jpg": await picture(1200, 600).jpeg().toBuffer(),
    "art/sea.png": await picture(800, 500).png().toBuffer(),
  });
  await freezeTime(page);
  await open(page, (await start(folder)).url);
  await page.clock.runFor(2000);
  await expect(page.locator("img[src*=wallpaper]")).toHaveJSProperty("naturalWidth", 800);
  await page.getByRole("link", { name: "Internet Explorer" }).click();
  await expect(page.getByAltText("Profile photo of Ada")).toHaveAttribute("src", /-480\.webp$/);
});

test("a photo given as a web address is admitted by the policy", async ({ page, start }) => {
  const bytes = await picture(300, 300).png().toBuffer();
  const host = await serve((_, response) => response.end(bytes));
  const { url } = await start(
    folderWith({ "resume.json": { basics: { name: "Ada", image: `${host.url}/me.png` } } }),
  );
  for (const viewport of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await open(page, `${url}/portfolio`);
    await expect(page.getByAltText("Profile photo of Ada")).toHaveJSProperty("naturalWidth", 300);
  }
  await page.close();
  await host.close();
});

test("under the path of url, links, pictures, counts and music all work", async ({
  page,
  start,
}) => {
  const { url } = await start(
    folderWith({ "resume.json": { basics: { name: "Ada" } }, "hompy.yaml": "url: example.com/me" }),
  );
  await open(page, new URL(url).origin);
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Internet Explorer" }).click();
  await expect(page).toHaveURL(/\/me\/portfolio$/);
  await expect(page.getByText("Today 1 | Total 1")).toBeVisible();
  await page.getByRole("button", { name: "Play" }).click();
  await expect
    .poll(() => page.locator("audio").evaluate((audio) => audio.currentTime))
    .toBeGreaterThan(0);
});
