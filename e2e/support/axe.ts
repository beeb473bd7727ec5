import AxeBuilder from "@axe-core/playwright";
import { expect } from "./fixtures";

const RULE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

export async function expectNoViolations(page, excluded = "") {
  await page.evaluate(() =>
    Promise.all(
      document
        .getAnimations()
        .filter(({ effect }) => effect.getComputedTiming().endTime < 1000)
        .map((animation) => animation.finished.catch(() => {})),
    ),
  );
  // The legacy mode is quicker, since it opens no second page, but it cannot look into frames.
  const axe = new AxeBuilder({ page });
  const { violations, passes } = await (excluded ? axe.exclude(excluded) : axe)
    .setLegacyMode(page.frames().length === 1 || excluded === "iframe")
    .options({ resultTypes: ["violations"] })
    .withTags(RULE_TAGS)
    .analyze();
  const found = [];
  for (const { id, nodes } of violations) {
    for (const { html, target } of nodes) {
      // A window in front may cover any part of a control behind it.
      const isBehind = () =>
        page
          .locator(`${target}`)
          .evaluate((one) => one.matches("[data-window]:not([data-active]) *"));
      if (id !== "target-size" || !(await isBehind())) found.push(`${id}: ${html.slice(0, 120)}`);
    }
  }
  expect.soft(found, page.url()).toEqual([]);
  expect(passes.length).toBeGreaterThan(5);
}
