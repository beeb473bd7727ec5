import { DELUXE_SITE, folderWith } from "../test/folders";
import { BEHIND_PROXY, ownerOf, sign } from "../test/guestbook";
import { expectNoViolations } from "./support/axe";
import { test as base, DESKTOP, expect, link, open, PHONE, STILL } from "./support/fixtures";
import { findMisfits } from "./support/misfits";

const test = base.extend({
  book: async ({ start }, use) => {
    const data = folderWith();
    const { url } = await start(DELUXE_SITE, { data, env: BEHIND_PROXY });
    await use({ url, tab: `${url}/portfolio/guestbook`, owner: ownerOf(data) });
  },
});

const field = (page, name) => page.getByRole("textbox", { name });
const signButton = (page) => page.getByRole("button", { name: "Sign" });
const entries = (page) => page.locator("form ~ ol").getByRole("listitem");

const messagesIn = (book) =>
  JSON.parse(book.owner("list", "--json").stdout).map(({ message }) => message);

async function write(page, message) {
  await field(page, "Name").fill("Ada");
  await field(page, "Message").fill(message);
  await expect(page.getByText(/^[1-9]\d*\+?\/500$/)).toBeVisible();
}

async function signAndWait(page, message) {
  await write(page, message);
  await signButton(page).click();
  await expect(entries(page).first()).toContainText(`Waiting for approval${message}`);
}

async function fillPastOnePage(book) {
  const ids = Array.from({ length: 21 }, (_, index) => index + 1);
  for (const id of ids) await sign(book.url, { message: `Entry ${id}` });
  book.owner("approve", ...ids);
}

test.use(STILL);

test("a visitor signs by keyboard, sees the entry wait, and then sees it answered", async ({
  page,
  book,
  context,
}) => {
  await open(page, `${book.url}/portfolio`);
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText([
    "Main",
    "Profile",
    "Project",
    "Resume",
    "Diary",
    "Album",
    "Now",
    "Friends",
    "Guestbook",
  ]);
  await page.getByRole("link", { name: "Guestbook", exact: true }).press("Enter");
  await expect(page.getByText("No entries yet")).toBeVisible();
  for (const key of ["Tab", "Tab", "ArrowRight", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.insertText("<i>하늘</i>");
  await page.keyboard.press("Tab");
  await page.keyboard.insertText("<img src=x> سلام 😊");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toContainText("Thank you!");
  await expect(field(page, "Message")).toBeEmpty();

  await page.reload();
  await expect(entries(page)).toHaveText([
    /No.1 <i>하늘<\/i> .* Waiting for approval<img src=x> سلام 😊/,
  ]);
  await expect(entries(page).locator("img")).toHaveAttribute("src", /\/bob-/);
  expect((await (await fetch(`${book.url}/api/guestbook`)).json()).entries).toEqual([]);

  book.owner("approve", 1);
  book.owner("reply", 1, "<b>Thanks</b>");
  await page.reload();
  await expect(entries(page)).toHaveText([/\) <img src=x> سلام 😊Robin Example <b>Thanks<\/b>$/]);
  expect([await page.evaluate(() => Object.keys(localStorage)), await context.cookies()]).toEqual([
    ["hompy-boot"],
    [],
  ]);
});

test("a failed send keeps what was typed, and sending again stores one entry", async ({
  page,
  book,
  consoleLog,
}) => {
  consoleLog.allow(/ERR_FAILED/);
  await open(page, book.tab);
  await field(page, "Message").fill("Kept");
  await signButton(page).click();
  await expect(field(page, "Name")).toHaveAccessibleDescription("Please give a name.");
  await field(page, "Name").fill("Ada");
  // The entry lands, and its answer is lost.
  await page.route("**/api/guestbook", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await signButton(page).click();
  await expect(page.getByRole("status")).toHaveText("It could not be sent. Please try again.");

  await page.getByRole("link", { name: "Profile" }).click();
  await page.setViewportSize(PHONE);
  await expect(field(page, "Message")).toHaveValue("Kept");
  await signButton(page).dblclick();
  await expect(entries(page)).toHaveCount(1);
  expect(messagesIn(book)).toEqual(["Kept"]);
});

test("the second click of a double click leaves the thanks standing", async ({ page, book }) => {
  await open(page, book.tab);
  await write(page, "Once");
  await signButton(page).click();
  await expect(page.getByRole("status")).toContainText("Thank you!");
  await signButton(page).click();
  await expect(page.getByRole("status")).toContainText("Thank you!");
  await expect(field(page, "Message")).not.toHaveAttribute("aria-invalid");
  await signAndWait(page, "Twice");
  expect(messagesIn(book)).toEqual(["Once", "Twice"]);
});

test("a send that hangs says so, outlives a reload, and is one entry when mended", async ({
  page,
  book,
}) => {
  await open(page, book.tab);
  await page.getByRole("radio", { name: "Cat" }).check();
  await write(page, "Helo");
  // The entry lands, and its answer never comes.
  await page.route("**/api/guestbook", (route) => void route.fetch(), { times: 1 });
  await signButton(page).click();
  await expect(page.getByRole("status")).toHaveText("Sending…");
  await expect.poll(() => messagesIn(book)).toEqual(["Helo"]);

  await page.reload();
  await expect(field(page, "Message")).toHaveValue("Helo");
  await expect(field(page, "Name")).toHaveValue("Ada");
  await expect(page.getByRole("radio", { name: "Cat" })).toBeChecked();
  await signAndWait(page, "Hello");
  expect(messagesIn(book)).toEqual(["Hello"]);
  await page.reload();
  await expect(entries(page)).toHaveText([/Hello/]);
  await expect(field(page, "Message")).toBeEmpty();
});

test("a typo mended after a lost answer and an approval is told, and is no second entry", async ({
  page,
  book,
  consoleLog,
}) => {
  consoleLog.allow(/ERR_FAILED|status of 409/);
  await open(page, book.tab);
  await write(page, "Helo");
  await page.route("**/api/guestbook", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await signButton(page).click();
  await expect(page.getByRole("status")).toContainText("could not be sent");
  book.owner("approve", 1);
  await write(page, "Hello");
  await signButton(page).dblclick({ delay: 150 });
  await expect(page.getByRole("status")).toContainText("already on the site");
  await expect(entries(page)).toHaveText([/Helo$/]);
  await expect(field(page, "Message")).toHaveValue("Hello");
  expect(messagesIn(book)).toEqual(["Helo"]);
  await signAndWait(page, "Hello");
  expect(messagesIn(book)).toEqual(["Helo", "Hello"]);
});

test("entries signed in two tabs both wait after a reload", async ({ page, book, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await open(tab, book.tab);
    await expect(tab.getByText("No entries yet")).toBeVisible();
  }
  await signAndWait(page, "First");
  await signAndWait(other, "Second");
  await page.reload();
  await expect(entries(page)).toHaveText([/Waiting.*Second/, /Waiting.*First/]);
});

test("with storage blocked, a visitor can still sign", async ({ page, book }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => JSON.parse("blocked") });
    }
  });
  await open(page, book.tab);
  await signAndWait(page, "First");
  await signAndWait(page, "Second");
  await expect(entries(page)).toHaveText([/Second/, /First/]);
});

test("a writer's entry stays in view, as approved, when older ones are asked for", async ({
  page,
  book,
}) => {
  await fillPastOnePage(book);
  await open(page, book.tab);
  await signAndWait(page, "Approved");
  await signAndWait(page, "Deleted");
  book.owner("approve", 22);
  book.owner("delete", 23);
  await page.getByRole("button", { name: "Older entries" }).click();
  await expect(entries(page).last()).toContainText("No.1 ");
  await expect(entries(page)).toHaveCount(22);
  await expect(entries(page).first()).toHaveText(/^No.22 Ada \(.*\) Approved$/);
});

test("Retry asks again for the page that failed", async ({ page, book, consoleLog }) => {
  consoleLog.allow(/ERR_FAILED/);
  const failOnce = () => page.route("**/api/guestbook?*", (route) => route.abort(), { times: 1 });
  const press = (name) => page.getByRole("button", { name }).click();
  await fillPastOnePage(book);
  await open(page, book.tab);
  await expect(entries(page)).toHaveCount(20);
  await link(page, "Profile").click();
  await expect(entries(page)).toHaveCount(0);
  await sign(book.url, { message: "Newest" });
  book.owner("approve", 22);
  await failOnce();
  await page.goBack();
  await press("Retry");
  await expect(entries(page).first()).toContainText("Newest");
  await expect(entries(page)).toHaveCount(20);

  await failOnce();
  await press("Older entries");
  await press("Retry");
  await expect(entries(page)).toHaveCount(22);
});

test("a pasted book is counted only so far, and is kept", async ({ page, book }) => {
  await open(page, book.tab);
  await write(page, "page ".repeat(4000));
  await expect(page.getByText("9999+/500")).toBeVisible();
  await signButton(page).click();
  await expect(field(page, "Message")).toHaveAccessibleDescription(/up to 500 characters/);
  await expect(field(page, "Message")).toHaveValue("page ".repeat(4000));
});

test("the server's refusals are shown", async ({ page, book, consoleLog }) => {
  consoleLog.allow(/status of (413|429)/);
  for (const message of "12345") await sign(book.url, { message }, { from: "127.0.0.1" });
  await open(page, book.tab);
  await field(page, "Name").fill("Ada");
  for (const [message, refusal] of [
    ["Sixth", "5 entries an hour"],
    ["👨‍👩‍👧".repeat(499), "up to 8 kB"],
  ]) {
    await field(page, "Message").fill(message);
    await signButton(page).click();
    await expect(page.getByRole("status")).toContainText(refusal);
    await expect(field(page, "Message")).toHaveValue(message);
  }
  await expect(page.getByText("499/500")).toBeVisible();
});

test("entries of every kind fit and pass axe, and older ones come on request", async ({
  page,
  book,
  consoleLog,
}) => {
  consoleLog.allow(/ERR_FAILED/);
  for (let index = 0; index < 20; index++) await sign(book.url, { message: `Entry ${index}` });
  await sign(book.url, { name: "W".repeat(40), message: "W".repeat(500), avatar: "rabbit" });
  await sign(book.url, { name: "سارا", message: "سلام! صفحه‌ی قشنگی است." });
  book.owner("approve", ...Array.from({ length: 22 }, (_, index) => index + 1));
  book.owner("reply", 22, "Thank you");
  await page.route("**/api/guestbook?*", (route) => route.abort(), { times: 1 });
  await open(page, book.tab);
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(entries(page)).toHaveCount(20);
  await page.getByRole("button", { name: "Older entries" }).press("Enter");
  await expect(entries(page)).toHaveCount(22);
  await expect(entries(page).nth(20)).toBeFocused();
  await expect(page.getByRole("button", { name: "Older entries" })).toHaveCount(0);

  await field(page, "Name").fill("Ada");
  await field(page, "Message").fill("Mine");
  await signButton(page).click();
  await expect(page.getByText("Waiting for approval")).toBeVisible();
  for (const viewport of [DESKTOP, { width: 320, height: 568 }]) {
    await page.setViewportSize(viewport);
    await expect(
      page.locator(`[data-layout=${viewport === DESKTOP ? "desktop" : "mobile"}]`),
    ).toBeVisible();
    expect(await page.evaluate(findMisfits)).toEqual([]);
    await expectNoViolations(page);
  }
});
