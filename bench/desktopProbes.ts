// What the benchmark and the tests measure of the working desktop.
import type { Browser, Page } from "@playwright/test";
import { coldLoad } from "./coldLoad";
import { untilBestCompressed } from "./figures";

/** The deluxe example's 40 kB includes the icons of its two demos. */
export const DESKTOP_BUDGET = {
  desktopBytes: { sample: 33_000, deluxe: 40_000 },
  appBytes: 12_000,
  droppedShare: 0.05,
};
export const APP_LABELS = ["Explorer", "Terminal", "Player", "Mail", "Mines", "Display"];

export const iconNamed = (page: Page, name: string) =>
  page.getByRole("list", { name: "Desktop icons" }).getByRole("link", { name, exact: true });

/** What `/home` weighs more on the first site than on the second. */
export async function desktopBytes(browser: Browser, withDesktop: string, without: string) {
  async function weigh(origin: string) {
    await untilBestCompressed(`${origin}/home`);
    return (
      await coldLoad(browser, { origin, path: "/home", layout: "desktop", isThrottled: false })
    ).bytes;
  }
  return (await weigh(withDesktop)) - (await weigh(without));
}

/** What the page fetches from these folders while `act` runs, as it was sent, with its headers. */
export async function bytesDuring(page: Page, folders: RegExp, act: () => Promise<unknown>) {
  await page.evaluate(() => performance.clearResourceTimings());
  await act();
  await page.waitForTimeout(500);
  const entries = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map((entry) => entry.toJSON() as { name: string; transferSize: number }),
  );
  return entries.reduce(
    (sum, { name, transferSize }) => sum + (folders.test(name) ? transferSize : 0),
    0,
  );
}

/** The scripts, styles and UI strings that opening an app fetches, shared scripts included. */
export async function appBytes(page: Page, label: string): Promise<number> {
  // The first pointer move fetches the menus, which are no part of the app.
  if ((await page.locator("[data-window]").count()) === 0) {
    await page.mouse.move(700, 20);
    await page.waitForTimeout(500);
  }
  return bytesDuring(page, /\/static\/(js|chunks)\//, async () => {
    await iconNamed(page, label).dblclick();
    await page
      .locator("[data-active] [data-content]")
      .getByText("Open my portfolio")
      .waitFor({ state: "detached" });
  });
}

/**
 * Counts the components that React renders inside any window's content, in `window.contentRenders`.
 * It uses the hook that React's developer tools do. Flag 1 marks a component that has done work.
 */
export const COUNT_RENDERS = `{
  window.contentRenders = 0;
  const visit = (fiber, isInside) => {
    for (; fiber; fiber = fiber.sibling) {
      if (isInside && fiber.flags & 1) window.contentRenders++;
      const isContent = fiber.stateNode?.hasAttribute?.("data-content");
      if (fiber.child !== fiber.alternate?.child) visit(fiber.child, isInside || isContent);
    }
  };
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: (_, root) => visit(root.current, false),
  };
}`;

/** The renders since this was last asked. */
export const takeRenders = (page: Page) =>
  page.evaluate<number>("[window.contentRenders, (window.contentRenders = 0)][0]");

/** The Portfolio, the PDF and four apps, with the terminal in front. */
export async function openSixWindows(page: Page): Promise<void> {
  await iconNamed(page, "Portfolio").dblclick();
  await page.getByRole("button", { name: "Restore" }).click();
  for (const label of ["Resume", "Projects", "Mines", "Player", "Terminal"])
    await iconNamed(page, label).dblclick();
  await page.getByRole("textbox", { name: "Command" }).waitFor();
  await page.waitForTimeout(1500);
}
