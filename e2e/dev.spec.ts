import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../test/folders";
import { startHompy } from "../test/hompy";
import { test as base, expect, open, STILL } from "./support/fixtures";

const test = base.extend({
  dev: async ({ page, geo }, use) => {
    const servers = [];
    await use(async (files, env) => {
      const folder = folderWith(files);
      const options = { command: "dev", env: { HOMPY_GEO_URL: geo.url, ...env } };
      const server = await startHompy([folder], options);
      servers.push(server);
      return { ...server, folder, save: (name, text) => writeFileSync(join(folder, name), text) };
    });
    await page.close();
    for (const server of servers) expect(await server.stop()).toBe(0);
  },
});

test.use(STILL);

test("a save reloads the page, and a mistake shows over the last good site", async ({
  page,
  dev,
}) => {
  const { url, save, output } = await dev({ "resume.yaml": "basics: { name: Ada }" });
  await open(page, `${url}/portfolio`);
  save("resume.yaml", "basics: { name: Grace }");
  await expect(page).toHaveTitle("Grace's Portfolio");

  save("hompy.yaml", "<b>qoute: Hi\nqoute: Hi");
  const problem = 'hompy.yaml:2: error: qoute: There is no such setting. Did you mean "quote"?';
  await expect(page.getByRole("alert")).toContainText(problem);
  await expect(page.getByRole("alert")).toContainText("<b>qoute");
  expect(output()).toContain(problem);
  await page.reload();
  await expect(page).toHaveTitle("Grace's Portfolio");
  await expect(page.getByRole("alert")).toContainText(problem);

  save("hompy.yaml", "quote: Mended");
  await expect(page.getByRole("main").getByText("Mended")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a warning shows in the page, and stays away once it is dismissed", async ({ page, dev }) => {
  const resume = "basics: { name: Ada, image: mee.jpg }";
  const { url, save } = await dev({ "resume.yaml": resume });
  const box = page.getByRole("status").filter({ hasText: "with warnings" });
  await open(page, `${url}/portfolio`);
  await expect(box).toContainText('There is no file "mee.jpg"');
  await box.getByRole("button", { name: "OK" }).click();
  await expect(box).toHaveCount(0);

  save("resume.yaml", `# A line above moves the first warning down.\n${resume}\nwrok: [Port]`);
  await expect(box).toContainText('Did you mean "work"?');
  await expect(box).not.toContainText("mee.jpg");
  save("resume.yaml", "basics: { name: Grace }");
  await expect(page).toHaveTitle("Grace's Portfolio");
  await expect(box).toHaveCount(0);
});

test("it starts on a broken folder, and follows a rename and a new base path", async ({
  page,
  dev,
  consoleLog,
}) => {
  consoleLog.allow(/status of 404/);
  const { url, save, folder } = await dev({ "resume.yaml": "basics: [" });
  await page.goto(`${url}/portfolio`);
  await expect(page.getByRole("alert")).toContainText("This is not valid YAML");

  // As editors save: into a hidden file, which then takes the old one's place.
  save(".resume.swp", "basics: { name: Ada }");
  renameSync(join(folder, ".resume.swp"), join(folder, "resume.yaml"));
  await expect(page).toHaveTitle("Ada's Portfolio");

  save("hompy.yaml", "url: example.com/me");
  await expect(page).toHaveURL(`${url}/me/portfolio`);
  await expect(page).toHaveTitle("Ada's Portfolio");
});

test("it counts in memory, and looks nobody up", async ({ page, dev, geo }) => {
  const data = folderWith();
  const { url, folder } = await dev(
    { "resume.yaml": "basics: { name: Ada }" },
    { HOMPY_DATA: data },
  );
  await open(page, `${url}/portfolio`);
  await expect(page.getByText("Today 1 | Total 1")).toBeVisible();
  expect([readdirSync(folder), readdirSync(data), geo.paths]).toEqual([["resume.yaml"], [], []]);
});

test("a draft is shown, marked, and follows each save", async ({ page, dev }) => {
  const draft = (text) => `---\ntitle: Soon\ndraft: true\n---\n${text}`;
  const { url, save } = await dev({
    "resume.yaml": "basics: { name: Ada }",
    "hompy.yaml": "diary: posts",
    "posts/a.md": draft("[One](b.md)"),
    "posts/2020-01-01-b.md": "",
  });
  await open(page, `${url}/portfolio/diary/a`);
  await expect(page.getByRole("article")).toContainText("DraftSoon");
  save("posts/a.md", draft("[Two](b.md)"));
  await expect(page.getByRole("link", { name: "Two" })).toHaveAttribute(
    "href",
    "/portfolio/diary/b",
  );
  // The link is in a file that has not changed.
  save("posts/2020-01-01-b.md", "---\nslug: c\naliases: [b]\n---");
  await expect(page.getByRole("link", { name: "Two" })).toHaveAttribute(
    "href",
    "/portfolio/diary/c",
  );
});
