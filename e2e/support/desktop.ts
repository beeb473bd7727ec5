import { iconNamed } from "../../bench/desktopProbes";
import { expect, open } from "./fixtures";

export const icon = iconNamed;
export const windowNamed = (page, name) => page.getByRole("dialog", { name, exact: true });
export const task = (page, name) =>
  page.getByRole("list", { name: "Open windows" }).getByRole("button", { name, exact: true });
export const choose = (page, name) =>
  page.getByRole("menu").getByText(name, { exact: true }).click();
export const commandLine = (page) => page.getByRole("textbox", { name: "Command" });
export const output = (page) => page.getByRole("log");
export const PHONE_DEVICE = {
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
};

export async function appLoaded(window) {
  await expect(window).toBeVisible();
  await expect(window.getByText("Open my portfolio")).toHaveCount(0);
  return window;
}

/** Opens the desktop and then each icon, and returns the last one's window. */
export async function openIcons(page, { url }, ...names) {
  await open(page, `${url}/home`);
  for (const name of names) {
    await icon(page, name).dblclick();
    await appLoaded(windowNamed(page, name === "Projects" ? "Explorer" : name));
  }
  return page.locator("[data-window][data-active]");
}

export async function enter(page, line) {
  await commandLine(page).fill(line);
  await commandLine(page).press("Enter");
}

export async function dragBetween(page, [x, y], [toX, toY], isHeld = false) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(toX, toY, { steps: 5 });
  if (!isHeld) await page.mouse.up();
}

/** By its title bar. */
export async function dragWindow(page, window, dx, dy) {
  const { x, y } = await window.boundingBox();
  await dragBetween(page, [x + 150, y + 14], [x + 150 + dx, y + 14 + dy]);
}

/** One finger, through these points. */
export async function touch(page, points, holdMs = 0) {
  const devTools = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    await devTools.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  }
  await page.waitForTimeout(holdMs);
  await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export const expectBox = (locator, box) =>
  expect.poll(() => locator.boundingBox()).toMatchObject(box);
export const historyLength = (page) => page.evaluate(() => history.length);
