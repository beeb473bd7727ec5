// The editor's posts, projects, album, applications and problems.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { DELUXE_SITE, withDesktop } from "../test/folders";
import { runHompyAsync } from "../test/hompy";
import {
  bring,
  button,
  clickIn,
  field,
  press,
  preview,
  section,
  test,
  tick,
  typeOver,
} from "./support/editor";
import { expect } from "./support/fixtures";

const RESUME = { "resume.yaml": "basics: { name: Ada }\n" };
const picture = (background) =>
  sharp({ create: { width: 64, height: 48, channels: 3, background } })
    .png()
    .toBuffer();

test("a first post is a draft in a folder of its own, and takes pictures and videos", async ({
  page,
  editor,
  consoleLog,
}) => {
  // The preview is on the post when that is removed.
  consoleLog.allow(/404/);
  const site = await editor({ ...RESUME, "posts/private.md": "Not a post" }, "#/diary");
  await field(page, "New post's title").fill("Hello: 세상");
  await button(page, "Start").dblclick();
  await expect(field(page, "Text")).toBeFocused();
  await page.keyboard.type("First **words**");
  await expect(tick(page, "Draft")).toBeChecked();
  await expect(preview(page).getByText("First words")).toBeVisible();
  expect(site.read("hompy.yaml")).toBe("diary: posts-2\n");
  const [name, ...others] = readdirSync(join(site.folder, "posts-2"));
  expect([name, others]).toEqual([expect.stringMatching(/^\d{4}-\d\d-\d\d-hello-세상\.md$/), []]);

  await bring(field(page, "Text"), "paste", ["image.png", await picture("red")]);
  await site.file(`posts-2/${name}`).toContain("![](image-");
  await page.keyboard.type("A red field");
  await expect(preview(page).getByAltText("A red field")).toBeVisible();
  await bring(field(page, "Text"), "drop", [
    "My clip.webm",
    readFileSync("test/media/screen.webm"),
  ]);
  await site
    .file(`posts-2/${name}`)
    .toMatch(
      /draft: true\n---\nFirst \*\*words\*\*\n\n!\[A red field\]\(image-\d+\.png\)\n\n!\[\]\(My-clip\.webm\)\n$/,
    );
  await expect(field(page, "Text")).toBeFocused();

  const text = site.read(`posts-2/${name}`);
  await button(page, "Remove").click();
  await site.file(`posts-2/${name}`).toBeUndefined();
  await press(page, "Control+z");
  await site.file(`posts-2/${name}`).toBe(text);
  await tick(page, "Draft").uncheck();
  await site.file(`posts-2/${name}`).toBe(text.replace("draft: true", "draft: false"));
});

test("a published URL that is typed over leaves one redirect, and a draft's none", async ({
  page,
  editor,
  request,
  consoleLog,
}) => {
  // The preview may ask for a page between two keys.
  consoleLog.allow(/404/);
  const site = await editor(
    {
      "resume.yaml": "basics: { name: Ada }\nprojects:\n  - name: Loom\n",
      "hompy.yaml": "diary: posts\nwriteUps: projects\n",
      "posts/old.md": "---\ndate: 2020-01-01\n---\nPublic",
      "posts/soon.md": "---\ndraft: true\n---\nSecret",
      "projects/a.md": "---\ntitle: Loom\n---\nHow it weaves",
    },
    "#/diary/posts%2Fsoon.md",
  );
  for (const name of ["soon", "old"]) {
    await page.goto(`${site.editorUrl}/#/diary/posts%2F${name}.md`);
    await page.getByRole("button", { name: /^More/ }).click();
    await typeOver(field(page, "URL name"), `new ${name}`, 250);
    await site.file(`posts/${name}.md`).toContain(`slug: new ${name}`);
  }
  await site
    .file("hompy.yaml")
    .toMatch(/projects\nredirects:\n {2}\/portfolio\/diary\/old: \/portfolio\/diary\/new-old\n$/);
  await expect.poll(() => page.frames()[1].url()).toMatch(/diary\/new-old$/);

  await section(page, "Projects");
  await typeOver(field(page, "Name"), "Jacquard", 250);
  await site.file("projects/a.md").toContain("title: Jacquard");
  await site
    .file("hompy.yaml")
    .toMatch(/new-old\n {2}\/portfolio\/project\/loom: \/portfolio\/project\/jacquard\n$/);
  await expect
    .poll(async () => (await request.get(`${site.url}/portfolio/project/loom`)).text())
    .toContain("How it weaves");

  // A name on the way gets no redirect, so only the editor can lead the preview on.
  await expect.poll(() => page.frames()[1].url()).toMatch(/project\/jacquard$/);
  await page.keyboard.type(" loom", { delay: 250 });
  await expect.poll(() => page.frames()[1].url()).toMatch(/project\/jacquard-loom$/);
  await expect(preview(page).getByText("How it weaves").first()).toBeVisible();
});

test("a changed URL is redirected in each language that has the page", async ({
  page,
  editor,
  consoleLog,
}) => {
  consoleLog.allow(/404/);
  const post = "---\ndate: 2020-01-01\n---\nPublic";
  const site = await editor({
    ...RESUME,
    "hompy.yaml": "diary: posts\nlanguages: [en, ko]\n",
    "posts/old.md": post,
  });
  await page.goto(`${site.editorUrl}/#/diary/posts%2Fold.md`);
  await page.getByRole("button", { name: /^More/ }).click();
  await typeOver(field(page, "URL name"), "new", 100);
  await site.file("posts/old.md").toContain("slug: new\n");
  await site
    .file("hompy.yaml")
    .toMatch(/redirects:\n {2}(\/portfolio\/diary)\/old: \1\/new\n {2}\/ko\1\/old: \/ko\1\/new\n$/);
  const { stderr } = await runHompyAsync(["build", site.folder]);
  expect(stderr).not.toContain("warning");
  expect(site.read("out/ko/portfolio/diary/old/index.html")).toContain("/ko/portfolio/diary/new/");
});

test("pictures are dropped, ordered, captioned and removed, and a hidden one comes back hidden", async ({
  page,
  editor,
}) => {
  const site = await editor(RESUME, "#/album");
  const files = await Promise.all(
    ["red", "green", "blue"].map(async (color, at) => [
      `${"abc"[at]} ${color}.png`,
      await picture(color),
    ]),
  );
  await bring(page.getByText("Drop pictures here"), "drop", ...files);
  const shown = () =>
    expect.poll(() =>
      preview(page)
        .locator("main li a bdi")
        .evaluateAll((all) => all.map(({ textContent }) => textContent).join())
        // The first picture adds a tab, which reloads the preview.
        .catch(() => ""),
    );
  await shown().toContain("a red,b green,c blue");
  const print = (name) => page.getByRole("group", { name });
  await field(print("b green.png"), "Caption").fill("Grass: wet");
  await shown().toContain("a red,Grass: wet,c blue");
  await button(page, "Move c blue.png up").click();
  await shown().toContain("a red,c blue,Grass: wet");
  await page.locator(".print").first().dragTo(page.locator(".print").last());
  await shown().toContain("c blue,Grass: wet,a red");

  await print("b green.png").getByRole("button", { name: /^More/ }).click();
  await tick(page, "Hidden").check();
  await button(page, "Remove b green.png").click();
  await site.file("photos/captions.yaml").toBe("c blue.png: c blue\na red.png: a red\n");
  await section(page, "Recycle Bin");
  await button(page, "Restore photos/b green.png").click();
  await section(page, "Problems");
  await expect(page.getByRole("listitem").filter({ hasText: "photos/b green.png" })).toContainText(
    "not published",
  );
});

test("an application is ticked until it fits, downloaded and linked", async ({
  page,
  context,
  editor,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const bullets = Array.from({ length: 90 }, (_, at) => `Result number ${at}`);
  const resume = {
    basics: { name: "Ada King" },
    work: [
      { name: "Mill", highlights: bullets },
      { name: "Bank", highlights: ["Counted", "Lent"] },
    ],
  };
  const site = await editor(
    { "resume.json": resume, "hompy.yaml": "url: https://ada.example/\npdf: { pages: 1 }" },
    "#/applications",
  );
  const before = site.read("resume.json");
  await field(page, "Company").fill("Acme Corp");
  await press(page, "Enter");
  const fit = page.getByRole("main").getByRole("status");
  await expect(fit).toContainText(/It runs \d+ lines over/);
  const over = Number(/\d+/.exec(await fit.innerText()));
  await tick(page, "Lent").uncheck();
  await expect(fit).toContainText(`It runs ${over - 1} lines over`);
  await tick(page, "Mill").uncheck();
  await expect(fit).toHaveText("It has 1 page.");
  await expect(page.getByRole("img", { name: /^Page 1: Ada King.*Bank.*Counted$/ })).toBeVisible();
  expect([site.read("applications/acme-corp.yaml"), site.read("resume.json")]).toEqual([
    "company: Acme Corp\nomit:\n  - Lent\n  - Mill\n",
    before,
  ]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download PDF").click(),
  ]);
  const made = join(site.folder, "applications/made.pdf");
  await runHompyAsync(["resume", made, site.folder, "--for", "acme-corp"]);
  expect(download.suggestedFilename()).toBe("ada-king-resume.pdf");
  expect(readFileSync(await download.path()).equals(readFileSync(made))).toBe(true);
  await button(page, "Copy: Tagged link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "https://ada.example/?from=acme-corp",
  );

  await field(page, "Pages").first().fill("0");
  await expect(fit).toHaveText("It cannot be made until an error is fixed.");
});

test("Problems has all that check says, and each leads to its field", async ({ page, editor }) => {
  const site = await editor(
    {
      "resume.yaml":
        "basics: { name: Ada }\nwork:\n- { name: Mill }\n- { name: Bank, from: soon }\n- { name: Spy, hidden: true }\n",
      "hompy.yaml": "diary: posts\n",
      "posts/a.md": "---\ndraft: true\n---\nOne\n\n![](missing.png)\n",
      "applications/acme.yaml": "focus: [nothing]",
    },
    "#/problems",
  );
  const { stdout } = await runHompyAsync(["check", "."], { cwd: site.folder });
  const said = [...stdout.matchAll(/^(\S+): (?:error|warning|note): (.*)/gm)];
  expect(said.length).toBeGreaterThan(5);
  for (const [, place, message] of said)
    await expect(page.getByRole("main")).toContainText(`${place} ${message.replaceAll("`", "")}`);

  await button(page, "resume.yaml:4").click();
  await expect(field(page, "From")).toBeFocused();
  await expect(field(page, "From")).toHaveAccessibleDescription(/"soon" is not a date/);
  await page.goBack();
  await button(page, "posts/a.md:6").click();
  await expect(field(page, "Text")).toBeFocused();
  await page.keyboard.type("x");
  await site.file("posts/a.md").toContain("x![](missing.png)");
});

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

test("what refers to the resume follows it, and a removed project's page is not left public", async ({
  page,
  editor,
  consoleLog,
}) => {
  consoleLog.allow(/404/);
  const site = await editor(
    {
      "resume.yaml":
        "basics: { name: Ada }\nprojects:\n  - { name: Loom, highlights: [Wove] }\n  - { name: Spy, hidden: true }\n",
      "hompy.yaml": "writeUps: projects\nnews: [{ text: New, url: /portfolio/project/loom }]\n",
      "projects/loom.md": "How it weaves\n",
      "projects/spy.md": "Secret\n",
      "applications/acme.yaml": "projects: [Loom]\nomit: [Wove]\n",
    },
    "#/projects",
  );
  await page.getByRole("button", { name: /^Loom/ }).click();
  await typeOver(field(page, "Name"), "Jacquard", 30);
  await typeOver(field(page, "Bullets 1"), "Spun", 30);
  await site.file("applications/acme.yaml").toBe("projects: [Jacquard]\nomit: [Spun]\n");
  expect(site.read("hompy.yaml")).toContain("{ text: New, url: /portfolio/project/jacquard }");
  await field(page, "Bullets 1").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "• One\r\n- Two\n");
    input.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await site.file("resume.yaml").toContain("[Spun, One, Two]");

  await button(page, "Remove Spy").click();
  await site.file("projects/spy.md").toBe("---\ndraft: true\n---\nSecret\n");
  await button(page, "Edit its page").dblclick();
  await expect(field(page, "Text")).toBeFocused();
  await expect(field(page, "Text")).toContainText("How it weaves");
});

test("neither removing nor restoring publishes what a draft hides", async ({
  page,
  editor,
  consoleLog,
}) => {
  consoleLog.allow(/404/);
  const draft = "---\ndraft: true\n---\nSoon";
  const site = await editor(
    {
      ...RESUME,
      "hompy.yaml": "diary: posts\nlanguages: [en, ko]",
      "posts/trip/index.md": draft,
      "posts/trip/notes.md": "Secret",
      "posts/a.md": draft,
      "posts/a.ko.md": "비밀",
    },
    "#/diary/posts%2Ftrip%2Findex.md",
  );
  await button(page, "Remove").click();
  await expect(page.getByRole("alert")).toContainText("posts/trip/notes.md would be published");
  expect(site.read("posts/trip/index.md")).toBe(draft);

  await page.goto(`${site.editorUrl}/#/diary/posts%2Fa.md`);
  await expect(page.getByRole("link", { name: "한국어" })).toBeVisible();
  await button(page, "Remove").click();
  await site.file("posts/a.ko.md").toBeUndefined();
  await section(page, "Recycle Bin");
  await expect(button(page, "Restore posts/a.md")).toBeVisible();
  await button(page, "Restore posts/a.ko.md").click();
  await site.file("posts/a.ko.md").toBe("비밀");
  expect(site.read("posts/a.md")).toBe(draft);
});
