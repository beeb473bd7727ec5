// The editor and its preview follow each other.
import { DELUXE_SITE, withDesktop } from "../test/folders";
import { clickIn, field, preview, section, test } from "./support/editor";
import { expect } from "./support/fixtures";
import { holdBack } from "./support/network";

const RESUME = { "resume.yaml": "basics: { name: Ada }\n" };

test("Edit opens what the page shows, the preview follows the form, and a click opens a field", async ({
  page,
  editor,
}) => {
  const site = await editor(withDesktop(DELUXE_SITE, true));
  await page.goto(`${site.url}/portfolio/diary/soft-shadows`);
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await expect(field(page, "Title")).toHaveValue("Where soft shadows come from");
  await clickIn(page, preview(page).getByText("Similar triangles give"));
  await expect(field(page, "Text")).toBeFocused();
  await page.keyboard.type("So: ");
  await site.file("posts/soft-shadows/index.md").toContain("\nSo: Similar triangles");

  await section(page, "Work");
  await clickIn(page, preview(page).getByText("Halved the shader"));
  await expect(field(page, "Bullets 3")).toBeFocused();
  await clickIn(page, preview(page).getByText("Linux Essentials"));
  await expect(page.locator(":focus")).toHaveValue("Linux Essentials");
  // The desktop behind the window shows the status too, once its script has arrived.
  const portfolio = preview(page).getByRole("dialog");
  await clickIn(page, portfolio.getByText("OPEN TO WORK"));
  await expect(field(page, "Status")).toBeFocused();
  await field(page, "Status (한국어)").fill("일 구해요");
  await expect(portfolio.getByText("일 구해요")).toBeVisible();
  await expect(field(page, "Status (한국어)")).toBeFocused();

  await section(page, "About you");
  await page.getByRole("radio", { name: "Phone" }).check();
  // Another language is another page load, which a locator outlives and a script does not.
  const root = preview(page).locator("html");
  await expect(root).toHaveAttribute("lang", "en");
  await expect(root).toHaveJSProperty("ownerDocument.defaultView.innerWidth", 390);
  await clickIn(page, preview(page).getByRole("img", { name: /Robin/ }).first());
  await expect(field(page, "Photo")).toBeFocused();
  await page.getByRole("radio", { name: "PDF" }).check();
  await field(page, "Job title").fill("Light Bender");
  const sheet = page.getByRole("img", { name: /^Page 1: Robin Example Light Bender/ });
  const { width, height } = await sheet.boundingBox();
  await sheet.click({ position: { x: width / 5, y: height * 0.078 } });
  await expect(field(page, "Name")).toBeFocused();
});

test("a preview that is slow to load still goes to the post that was opened", async ({
  page,
  editor,
}) => {
  const release = await holdBack(page, "**/__hompy/live.js*");
  const post = "---\ntitle: Loom\n---\nHow it weaves";
  await editor(
    { ...RESUME, "hompy.yaml": "diary: posts", "posts/2020-01-01-a.md": post },
    "#/diary",
  );
  await expect(preview(page).getByRole("main")).toBeVisible();
  await page.getByRole("link", { name: /^Loom/ }).click();
  // Longer than the editor repeats a request to a page that has loaded.
  await page.waitForTimeout(3000);
  release();
  await expect(preview(page).getByRole("article")).toContainText("How it weaves");
  await expect.poll(() => page.frames()[1].url()).toMatch(/diary\/a$/);
});
