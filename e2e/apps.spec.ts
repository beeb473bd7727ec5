import { readFileSync } from "node:fs";
import { folderWith } from "../test/folders";
import { seedingScript } from "../test/random";
import {
  choose,
  commandLine,
  enter,
  historyLength,
  icon,
  openIcons,
  output,
  task,
  windowNamed,
} from "./support/desktop";
import { expect, freezeTime, link, open, STILL, test } from "./support/fixtures";
import { button } from "./support/music";

test.use(STILL);

test("the explorer browses, sorts, remembers, searches, and opens files in windows of their own", async ({
  page,
  deluxe,
}) => {
  await openIcons(page, deluxe, "Explorer");
  const explorer = windowNamed(page, "Explorer");
  const [address, names] = [explorer.getByLabel("Address"), explorer.locator("td a")];
  const length = await historyLength(page);
  await link(explorer, "Posts").dblclick();
  await expect(page).toHaveURL(/explorer#\/posts$/);
  await button(explorer, "Details").click();
  await button(explorer, "Date").click();
  const oldestFirst = await names.allTextContents();
  expect(oldestFirst.at(-1)).toBe("Thesis handed in, and it snowed");
  await button(explorer, "Date").click();
  await expect(names).toHaveText(oldestFirst.toReversed());
  await expect(explorer.getByRole("columnheader", { name: "Date" })).toHaveAttribute(
    "aria-sort",
    "descending",
  );

  await address.fill("C:\\Photos\\Seoul");
  await address.press("Enter");
  await expect(address).toHaveValue("/photos/seoul");
  await page.reload();
  await button(explorer, "Up").click();
  await button(explorer, "Back").dblclick();
  await expect(address).toHaveValue("/posts");
  await button(explorer, "Forward").click();
  expect(await historyLength(page)).toBe(length);
  await address.fill("nowhere");
  await address.press("Enter");
  await expect(explorer.getByRole("alert")).toHaveText("There is no nowhere here.");

  await link(explorer, "The landlord").dblclick();
  await expect(
    windowNamed(page, "The landlord").locator("img[srcset], img[src*=pictures]"),
  ).not.toHaveJSProperty("naturalWidth", 0);
  await page.keyboard.press("ArrowLeft");
  await expect(windowNamed(page, "The landlord")).toHaveCount(0);
  await expect(page.locator("[data-active]").getByRole("status")).toContainText("2 / 4");

  await task(page, "Explorer").click();
  await explorer.getByRole("searchbox").fill("lamp size");
  await names.first().click({ button: "right" });
  await choose(page, "Show in the portfolio");
  await expect(page).toHaveURL(/\/portfolio\/diary\/soft-shadows$/);
});

test("the explorer works by keyboard", async ({ page, deluxe }) => {
  const explorer = await openIcons(page, deluxe, "Explorer");
  await expect(link(explorer, "Posts")).toBeVisible();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(explorer.getByLabel("Address")).toHaveValue("/posts");
  for (const key of ["Backspace", "End", "Enter"]) await page.keyboard.press(key);
  await expect(windowNamed(page, "Resume")).toBeVisible();
});

test("a footnote in a document's window scrolls that window, and keeps its address", async ({
  page,
  deluxe,
}) => {
  const address = `${deluxe.url}/home/viewer#/posts/soft-shadows.md`;
  await open(page, address);
  const post = windowNamed(page, "Where soft shadows come from");
  await post.locator("sup a").first().click();
  await expect(link(post, "Back to the text").first()).toBeInViewport();
  await expect(page).toHaveURL(address);
  await page.goto(`${deluxe.url}/home/viewer#/posts/%E0%A4%A`);
  await expect(windowNamed(page, "Viewer")).toContainText("There is no /posts/%E0%A4%A here.");
});

test("the viewer has room for 100 columns of code on a laptop, and grows when maximized", async ({
  page,
  start,
}) => {
  const site = folderWith({
    "resume.json": { basics: { name: "Ada" } },
    "hompy.yaml": { desktop: true, diary: "posts" },
    "posts/2024-01-01-wide.md": `\`\`\`\n${"0123456789".repeat(10)}\n\`\`\`${"\n\nMore.".repeat(40)}`,
  });
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, `${(await start(site)).url}/home/viewer#/posts/wide.md`);
  const spareWidth = () =>
    page.locator("pre").evaluate((code) => {
      const pane = code.closest("[data-focus-fallback]");
      const { paddingLeft, paddingRight } = getComputedStyle(pane);
      // The 30 px are the listing's padding and border.
      const needed = code.firstElementChild.offsetWidth + 30;
      return pane.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - needed;
    });
  expect(await spareWidth()).toBeGreaterThan(0);
  await button(page, "Maximize").click();
  await expect.poll(spareWidth).toBeGreaterThan(400);
});

test("the terminal completes, recalls, pipes, links and takes Korean", async ({ page, deluxe }) => {
  await openIcons(page, deluxe, "Terminal");
  await page.keyboard.type("cd pr");
  await page.keyboard.press("Tab");
  await expect(commandLine(page)).toHaveValue("cd projects/");
  await page.keyboard.type("\nls | grep -v lantern | wc -l\n");
  await expect(output(page).getByText("3", { exact: true })).toBeVisible();
  await page.reload();
  await commandLine(page).press("ArrowUp");
  await expect(commandLine(page)).toHaveValue("ls | grep -v lantern | wc -l");
  await commandLine(page).press("Control+c");
  await page.keyboard.press("Tab");
  await expect(commandLine(page)).not.toBeFocused();

  await expect(output(page)).toContainText("wc -l");
  await commandLine(page).fill("clear; grep 첫");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Input.imeSetComposition", {
    text: "누",
    selectionStart: 1,
    selectionEnd: 1,
  });
  await devTools.send("Input.insertText", { text: "눈" });
  await page.keyboard.press("Enter");
  await expect(output(page)).not.toContainText("wc -l");
  await link(output(page), "/posts/first-snow.md").click();
  await expect(windowNamed(page, "Thesis handed in, and it snowed")).toContainText("snowman");
});

test("an owner's markup stays text in every app", async ({ page, start }) => {
  const text = "`<img src=x onerror=alert(1)>` $& javascript:alert(1)";
  const name = "<b>Ada</b> {name}";
  const resume = {
    basics: { name, email: "ada@example.com" },
    projects: [{ name, description: text }],
  };
  await openIcons(
    page,
    await start(folderWith({ "resume.json": resume, "hompy.yaml": "desktop: true" })),
    "Terminal",
  );
  await enter(page, "cat projects/*; open projects/*");
  await expect(output(page)).toContainText(text.replaceAll("`", ""));
  await expect(windowNamed(page, name)).toContainText(text.replaceAll("`", ""));
  await expect(page.locator("main b, img[src=x], [href^=javascript]")).toHaveCount(0);
});

test("the player app drives the one player, seeks, and shows the sound", async ({
  page,
  deluxe,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const player = await openIcons(page, deluxe, "Player");
  const audio = page.locator("audio");
  await player.getByRole("button", { name: /^Encore/ }).click();
  await expect(audio).toHaveJSProperty("paused", false);
  const picture = () => player.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const first = await picture();
  await expect.poll(picture).not.toBe(first);
  await button(player, "Pause").click();
  await player.getByRole("slider", { name: "Position" }).fill("20");
  await expect(audio).toHaveJSProperty("currentTime", 20);
  await expect(player).toContainText("0:20");
  await button(player, "Play").click();
  await button(player, "Close").click();
  await icon(page, "Portfolio").dblclick();
  await expect(page.getByRole("region", { name: "Music player" })).toContainText("Encore");
  await expect(button(page, "Play")).toHaveAttribute("aria-pressed", "true");
  await expect(audio).toHaveCount(1);
});

test("mail hands a draft over, copies and saves, and never says that it has sent", async ({
  page,
  context,
  deluxe,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const mail = await openIcons(page, deluxe, "Mail");
  await mail.getByLabel("Subject").fill("Q&A? bcc=x");
  await mail.getByLabel("Message", { exact: true }).fill("안녕\n1+1");
  await page.reload();
  const handOver = link(mail, "Open in my mail program");
  await expect(handOver).toHaveAttribute(
    "href",
    "mailto:robin@example.com?subject=Q%26A%3F%20bcc%3Dx&body=%EC%95%88%EB%85%95%0D%0A1%2B1",
  );
  await page.evaluate(() =>
    addEventListener("click", (event) => event.preventDefault(), { once: true }),
  );
  await handOver.click();
  await expect(mail.getByRole("status")).toContainText("Not sent yet");
  await button(mail, "Copy address").click();
  await expect(mail.getByRole("status")).toHaveText("The address is copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("robin@example.com");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(mail, "Save vCard").click(),
  ]);
  expect(download.suggestedFilename()).toBe("Robin Example.vcf");
  expect(readFileSync(await download.path(), "utf8")).toContain("\r\nFN:Robin Example\r\n");
  await mail.getByLabel("Message", { exact: true }).fill("가".repeat(300));
  await expect(mail.getByRole("status")).toContainText("cut a message this long");
});

test("mines is played to a win and a loss, and keeps the game and the best time", async ({
  page,
  deluxe,
}) => {
  await page.addInitScript(seedingScript(7));
  const mines = await openIcons(page, deluxe, "Mines");
  const cell = (index) => mines.getByRole("gridcell").nth(index);
  const game = () => page.evaluate(() => JSON.parse(sessionStorage["hompy-mines"]).game);
  await cell(40).click();
  await expect(cell(40)).toHaveAccessibleName("Empty");
  const begun = await game();
  for (const mine of begun.mines) await cell(mine).click({ button: "right" });
  await page.reload();
  await expect(mines.getByRole("img", { name: "Mines left: 0" })).toBeVisible();
  for (const [index, state] of begun.cells.entries())
    if (state === "open") await cell(index).click({ button: index % 2 ? "middle" : "left" });
  const chorded = await game();
  expect(chorded.cells.filter((state) => state === "open").length).toBeGreaterThan(
    begun.cells.filter((state) => state === "open").length,
  );
  for (const [index, state] of chorded.cells.entries())
    if (state === "covered") await cell(index).press("Enter");
  await expect(mines.getByRole("status")).toContainText("your best");

  await mines.getByLabel("Level").selectOption("expert");
  await expect(mines.getByRole("gridcell")).toHaveCount(480);
  await expect(cell(479)).toBeInViewport({ ratio: 1 });
  await cell(0).click();
  await cell((await game()).mines[0]).click();
  await expect(mines.getByRole("gridcell", { name: "Mine" })).toHaveCount(99);
  await mines.getByLabel("Level").selectOption("beginner");
  await page.reload();
  await expect(mines).toContainText(/Best: \d+ s/);
});

test("display changes the wallpaper and the skin for this visitor alone, until they reset", async ({
  page,
  browser,
  deluxe,
}) => {
  const display = await openIcons(page, deluxe, "Display");
  const lookOf = (one) =>
    one.evaluate(() => [
      /static\/\w+\/(\w+)/.exec(document.querySelector("main img").src)[1],
      getComputedStyle(document.body).getPropertyValue("--cover"),
    ]);
  const owners = await lookOf(page);
  await display.getByLabel("Lagoon").check();
  await display.getByRole("tab", { name: "Wallpaper" }).press("ArrowRight");
  await display.getByLabel("Honey").check();
  await button(display, "Close").click();
  await page.reload();
  await expect.poll(() => lookOf(page)).toEqual(["lagoon", "#eeb64b"]);
  const other = await browser.newPage({ viewport: page.viewportSize() });
  await open(other, `${deluxe.url}/home`);
  expect(await lookOf(other)).toEqual(owners);
  await other.close();
  await icon(page, "Display").dblclick();
  await button(page, "Reset all").click();
  await expect.poll(() => lookOf(page)).toEqual(owners);
});

test("the screen saver comes after its wait, and the key that ends it does nothing else", async ({
  page,
  deluxe,
}) => {
  await openIcons(page, deluxe, "Terminal", "Display");
  await freezeTime(page);
  await page.getByRole("tab", { name: "Screen saver" }).click();
  await page.getByLabel("Dancing lines").check();
  await task(page, "Terminal").click();
  const saver = button(page, "End the screen saver");
  await page.clock.runFor(50_000);
  await page.keyboard.press("a");
  await page.clock.runFor(50_000);
  await expect(saver).toHaveCount(0);
  await page.clock.runFor(11_000);
  await expect(saver).toBeVisible();
  await page.keyboard.press("b");
  await expect(saver).toHaveCount(0);
  await expect(commandLine(page)).toHaveValue("a");
});
