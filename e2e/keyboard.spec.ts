import { allOf, expect, link, open, PHONE, test } from "./support/fixtures";

/** The focus is on `target`, on screen, and drawn with an outline on it or on its label. */
async function expectVisibleFocus(target) {
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
  const isOutlined = await target.evaluate((element) =>
    [element, ...element.children].some((each) => getComputedStyle(each).outlineStyle !== "none"),
  );
  expect(isOutlined).toBe(true);
}

async function tabThrough(page, ...targets) {
  for (const target of targets) {
    await page.keyboard.press("Tab");
    await expectVisibleFocus(target);
  }
}

test("from the boot screen to every tab and the resume, by keyboard alone @full", async ({
  page,
}) => {
  await open(page, "/");
  await tabThrough(page, page.getByRole("link", { name: /skip/ }));
  await page.keyboard.press("Enter");
  await expectVisibleFocus(link(page, "Internet Explorer"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();

  await tabThrough(
    page,
    ...["sam@example.com", "GitHub", "LinkedIn", "Main"].map((name) => link(page, name)),
  );
  for (const name of ["Profile", "Project", "Resume"]) {
    await tabThrough(page, link(page, name));
    await page.keyboard.press("Enter");
    await expect(page.getByRole("region", { name, exact: true })).toBeVisible();
    await expectVisibleFocus(link(page, name));
  }
  await tabThrough(
    page,
    page.getByRole("region", { name: "Resume" }),
    link(page, "Open"),
    link(page, "Download"),
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.keyboard.press("Enter"),
  ]);
  expect(download.suggestedFilename()).toBe("Resume of Sam Sample.pdf");
});

test("a long tab scrolls by key, and the player and taskbar follow it", async ({ page }) => {
  await page.setViewportSize({ width: 1100, height: 600 });
  await open(page, "/portfolio");
  await link(page, "Resume").focus();
  await tabThrough(page, page.getByRole("region", { name: "Main" }));
  await page.keyboard.press("End");
  await expect(page.getByText("kernel modules")).toBeInViewport();
  const buttons = ["Previous", "Play", "Stop", "Next", "Mute"].map((name) =>
    page.getByRole("button", { name }),
  );
  await tabThrough(
    page,
    ...buttons,
    page.getByRole("slider"),
    page.getByRole("button", { name: "start" }),
  );
});

test("closing the window, and leaving by the start menu", async ({ page }) => {
  await open(page, "/portfolio");
  await tabThrough(page, link(page, "Minimize"), link(page, "Maximize"), link(page, "Close"));
  await page.keyboard.press("Enter");
  await expectVisibleFocus(link(page, "Internet Explorer"));
  await tabThrough(page, page.getByRole("button", { name: "start" }));
  await page.keyboard.press("Space");
  await tabThrough(page, link(page, "Internet Explorer").last(), link(page, "Log Off"));
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/bluescreen");
  await expect(page.getByRole("main")).toBeFocused();
});

test("a tooltip shows on hover and on focus, and Escape hides it", async ({ page }) => {
  await open(page, "/portfolio");
  const tip = (target) => () =>
    target.evaluate((element) => {
      const { content, display, visibility } = getComputedStyle(element, "::after");
      return display !== "none" && visibility === "visible" ? content : "none";
    });
  await link(page, "Close").hover();
  await expect.poll(tip(link(page, "Close"))).toContain("Close");
  await page.keyboard.press("Tab");
  await expect.poll(tip(link(page, "Minimize"))).toContain("Minimize");
  await page.keyboard.press("Escape");
  await expect.poll(tip(link(page, "Minimize"))).toBe("none");
});

test("on the mobile page, focus follows the footer and never hides under it", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "/");
  const footerTop = (await page.getByRole("contentinfo").boundingBox()).y;
  for (const target of await allOf(page.getByRole("main").getByRole("link"))) {
    await tabThrough(page, target);
    const { y, height } = await target.boundingBox();
    expect(y + height).toBeLessThanOrEqual(footerTop);
  }
  await link(page, "Projects").press("Enter");
  await tabThrough(page, link(page, "Link: Tiny Operating System"));
});
