import { expect, link, PHONE, test } from "./support/fixtures";

test.use({ javaScriptEnabled: false });

test("every desktop screen is readable, and its links lead on", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("heading")).toHaveText("Sam Sample");
  await page.mouse.click(300, 300);
  await link(page, "Internet Explorer").click();
  for (const [tab, text] of [
    ["Main", "Hello! I am a recent"],
    ["Profile", "Army Ordnance School"],
    ["Project", "Tiny Operating System"],
    ["Resume", "Programming Languages: C, Assembly"],
  ]) {
    await link(page, tab).click();
    await expect(page.getByRole("region", { name: tab, exact: true })).toContainText(text);
  }
  await expect(link(page, "Download")).toHaveAttribute("href", "/resume.pdf");
  await expect(page.getByText("Loading...")).toBeHidden();
  await expect(page.getByRole("button", { name: "Play" })).toBeHidden();

  await link(page, "Close").click();
  await page.getByRole("button", { name: "start" }).click();
  await link(page, "Turn Off").click();
  await expect(page.getByText("0x000000E2")).toBeVisible();
  await page.getByRole("link", { name: /restart/ }).click();
  await expect(page).toHaveTitle("Kernel Booting...");
});

test("the mobile page is whole, and its footer jumps to the sections", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/home");
  await expect(page.getByRole("link", { name: /^Link/ }).filter({ hasText: /^Link$/ })).toHaveCount(
    12,
  );
  await link(page, "Projects").click();
  await expect(page.getByRole("heading", { name: "Cyber & Systems" })).toBeInViewport();
});
