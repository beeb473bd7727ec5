// The editor never harms the files, and loses nothing that was typed.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { button, field, press, preview, section, test, typeOver } from "./support/editor";
import { expect } from "./support/fixtures";

const RESUME = `# Mine
basics:
    name: 'Ada'   # legal name
    label: Weaver
    x-zip: 01234

work:
    # My first job
    - company: Mill
      highlights: [Wove, Spun]
    - name: Bank # dull
`.replaceAll("\n", "\r\n");
const FILES = { "resume.yaml": RESUME, "hompy.yaml": "quote: Hi\n" };
/** What the editor and the preview log when the server stops under them. */
const OFFLINE = /ERR_(CONNECTION|INCOMPLETE|EMPTY)|Failed to (fetch|count|load)/;

const saveState = (page) => page.getByRole("contentinfo").locator("p").first();

test("it opens on the name, saves only what is typed, and the site follows", async ({
  page,
  editor,
}) => {
  const site = await editor(FILES);
  await expect(field(page, "Name")).toBeFocused();
  await typeOver(field(page, "Name"), "Ada O'Hara ");
  await typeOver(field(page, "Job title"), 'Ranked #1: "best"');
  const wanted = RESUME.replace("'Ada'", "'Ada O''Hara'").replace(
    "Weaver",
    '"Ranked #1: \\"best\\""',
  );
  await site.file("resume.yaml").toBe(wanted);
  await expect(preview(page).getByText('Ranked #1: "best"').first()).toBeVisible();
  await expect(field(page, "Job title")).toBeFocused();
  await expect(saveState(page)).toHaveText("All changes saved");
});

test("entries and bullets are added, moved and removed, and Undo goes back across sections", async ({
  page,
  editor,
}) => {
  const site = await editor(FILES, "#/work");
  await button(page, "Move Mill down").press("Enter");
  await expect(button(page, "Move Mill down")).toBeFocused();
  await site
    .file("resume.yaml")
    .toContain("work:\r\n    - name: Bank # dull\r\n    # My first job\r\n    - company: Mill");
  await page.getByRole("button", { name: /^Mill/ }).click();
  await field(page, "Bullets 1").press("Enter");
  await page.keyboard.type("Dyed, twice");
  await site.file("resume.yaml").toContain('[Wove, "Dyed, twice", Spun]');
  await button(page, "Remove Bank").dblclick();
  await site.file("resume.yaml").not.toContain("dull");
  await button(page, "Add to Work").dblclick();
  await page.keyboard.type("Lab");
  await site.file("resume.yaml").toMatch(/Spun\]\r\n {4}- name: Lab\r\n$/);

  await section(page, "Main page");
  await field(page, "Quote").fill("Bye");
  await site.file("hompy.yaml").toBe("quote: Bye\n");
  const last = site.read("resume.yaml");
  await press(page, ...Array(7).fill("Control+z"));
  await site.file("resume.yaml").toBe(RESUME);
  expect(site.read("hompy.yaml")).toBe("quote: Hi\n");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Work");
  await press(page, ...Array(7).fill("Control+Shift+z"));
  await expect(field(page, "Quote")).toHaveValue("Bye");
  await site.file("resume.yaml").toBe(last);
});

test("Korean is composed without a doubled or split syllable, while saves come and go", async ({
  page,
  editor,
}) => {
  const site = await editor(
    { ...FILES, "hompy.yaml": "diary: posts", "posts/a.md": "---\ndate: 2020-01-01\n---\n" },
    "#/work",
  );
  const session = await page.context().newCDPSession(page);
  /** Each letter is saved and built before the next one comes. */
  async function compose(file, ...syllables) {
    for (const stages of syllables) {
      for (const text of stages) {
        await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
        await site.file(file).toContain(text);
        await page.waitForTimeout(350);
      }
      // As an IME does it: the Enter that ends a syllable is not the owner's Enter.
      if (file === "resume.yaml")
        await session.send("Input.dispatchKeyEvent", {
          type: "rawKeyDown",
          key: "Enter",
          windowsVirtualKeyCode: 229,
        });
      await session.send("Input.insertText", { text: stages.at(-1) });
    }
  }
  await page.getByRole("button", { name: /^Mill/ }).click();
  await field(page, "Bullets 1").press("End");
  await press(page, "ArrowLeft");
  await compose("resume.yaml", "ㅎ하한", "ㄱ그글");
  await expect(field(page, "Bullets 1")).toHaveValue("Wov한글e");
  await site.file("resume.yaml").toBe(RESUME.replace("Wove", "Wov한글e"));

  await page.goto(`${site.editorUrl}/#/diary/posts%2Fa.md`);
  await field(page, "Text").click();
  await compose("posts/a.md", "ㅇ아안", "ㄴ녀녕");
  await site.file("posts/a.md").toBe("---\ndate: 2020-01-01\n---\n안녕");
});

test("a change in a text editor or a second tab is taken in, and Undo leaves it", async ({
  page,
  context,
  editor,
}) => {
  const site = await editor(FILES);
  await field(page, "Name").fill("Ann");
  await site.file("resume.yaml").toContain("'Ann'");
  site.write("resume.yaml", site.read("resume.yaml").replace("Weaver", "Spinner"));
  await expect(field(page, "Job title")).toHaveValue("Spinner");

  const second = await context.newPage();
  await second.goto(site.editorUrl);
  await field(second, "Email").fill("a@b.example");
  await page.bringToFront();
  await expect(field(page, "Email")).toHaveValue("a@b.example");
  await button(page, "Undo").click();
  await site.file("resume.yaml").toMatch(/'Ada'.*Spinner.*a@b\.example/s);
});

for (const [choice, kept, lost] of [
  ["Keep mine", "Mine", "Theirs"],
  ["Take the file's", "Theirs", "Mine"],
])
  test(`text outlives its tab and the server, and after "${choice}" the bin has the other side`, async ({
    page,
    context,
    editor,
    consoleLog,
  }) => {
    consoleLog.allow(OFFLINE);
    const site = await editor(FILES);
    await expect(field(page, "Name")).toBeFocused();
    await site.stop();
    await field(page, "Email").fill("a@b.example");
    await field(page, "Job title").fill("Mine");
    await expect(saveState(page)).toHaveText("Not saved yet, kept in this browser");
    await page.close();
    site.write("resume.yaml", RESUME.replace("Weaver", "Theirs").replace("Bank", "Shop"));
    await site.restart();

    const again = await context.newPage();
    await again.goto(site.editorUrl);
    await expect(field(again, "Yours, here")).toHaveValue(/label: Mine/);
    await expect(field(again, "In the file")).toHaveValue(/label: Theirs/);
    await again.reload();
    await button(again, choice).click();
    await site.file("resume.yaml").toMatch(new RegExp(`label: ${kept}.*a@b\\.example.*Shop`, "s"));
    await section(again, "Recycle Bin");
    await button(again, "Restore resume.yaml").click();
    await site.file("resume.yaml").toContain(`label: ${lost}`);
  });

test("the last key before a reload is saved, and so is what waited for the server", async ({
  page,
  editor,
  consoleLog,
}) => {
  consoleLog.allow(OFFLINE);
  const site = await editor(FILES);
  await field(page, "Job title").evaluate((input) => {
    input.select();
    document.execCommand("insertText", false, "Last");
    location.reload();
  });
  await site.file("resume.yaml").toContain("label: Last");
  await expect(field(page, "Job title")).toHaveValue("Last");
  await site.stop();
  await field(page, "Job title").fill("Later");
  await expect(page.getByRole("alert")).toContainText("Hompy has stopped");
  await site.restart();
  await site.file("resume.yaml").toContain("label: Later");
  await expect(preview(page).getByText("Later").first()).toBeVisible();
});

test("a file that cannot be written says so, and is saved once it can be", async ({
  page,
  editor,
  consoleLog,
}) => {
  consoleLog.allow(/422/);
  const site = await editor(FILES);
  chmodSync(join(site.folder, "resume.yaml"), 0o444);
  await field(page, "Job title").fill("Kept");
  await expect(page.getByRole("alert")).toContainText("read-only");
  await expect(saveState(page)).toHaveText("Not saved");
  chmodSync(join(site.folder, "resume.yaml"), 0o644);
  await site.file("resume.yaml").toContain("label: Kept");
});

test("what a form cannot edit safely is shown as source", async ({ page, editor, consoleLog }) => {
  consoleLog.allow(/404/);
  const site = await editor({
    "resume.yaml": "basics:\r\n  name: &me Ada\r\n  label: *me\r\n  email: [",
  });
  await expect(page.getByText("resume.yaml is shown as text")).toBeVisible();
  await field(page, "resume.yaml").click();
  await press(page, "Control+End", "Backspace");
  const fixed = "basics:\r\n  name: &me Ada\r\n  label: *me\r\n  email: ";
  await site.file("resume.yaml").toBe(fixed);
  await expect(field(page, "resume.yaml")).toBeFocused();
  await page.getByRole("link", { name: "Back to the form" }).click();
  await field(page, "Name").fill("Ann");
  await expect(page.getByRole("alert")).toContainText("Nothing was changed");
  expect(site.read("resume.yaml")).toBe(fixed);
});
