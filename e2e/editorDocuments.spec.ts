// The editor's posts and write-ups: starting, moving, removing and restoring them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runHompyAsync } from "../test/hompy";
import {
  bring,
  button,
  field,
  picture,
  press,
  preview,
  section,
  test,
  tick,
  typeOver,
} from "./support/editor";
import { expect } from "./support/fixtures";

const RESUME = { "resume.yaml": "basics: { name: Ada }\n" };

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
