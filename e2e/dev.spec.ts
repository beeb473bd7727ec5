import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DELUXE_SITE, folderWith, withDesktop } from "../test/folders";
import { startHompy } from "../test/hompy";
import { commandLine, enter, output, task, windowNamed } from "./support/desktop";
import { test as base, expect, link, open, STILL } from "./support/fixtures";
import { holdBack } from "./support/network";

const test = base.extend({
  dev: async ({ page, geo }, use) => {
    const servers = [];
    await use(async (files, env) => {
      const folder = typeof files === "string" ? files : folderWith(files);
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

test("a save shows in the page, and a mistake shows over the last good site", async ({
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
  // A page of the old base path asks for what has moved.
  consoleLog.allow(/status of 40[45]/, /^Failed to count the visit/);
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

  // The base path changes again while the page is reloading, and has heard nothing yet.
  for (const base of ["/you", ""]) {
    await expect(link(page, "Edit")).toBeVisible();
    const release = await holdBack(page, "**/__hompy/live.js*");
    await page.reload({ waitUntil: "commit" });
    save("hompy.yaml", `url: example.com${base}`);
    await expect.poll(async () => (await fetch(`${url}${base}/portfolio`)).status).toBe(200);
    release();
    await expect(page).toHaveURL(`${url}${base}/portfolio`);
  }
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

test.describe("a save that crosses a navigation", () => {
  const POST = "posts/2020-01-01-a.md";
  const FILES = {
    "resume.yaml": "basics: { name: Ada }",
    "hompy.yaml": "diary: posts",
    [POST]: "---\ntitle: Loom\n---\nOld words",
  };

  test("shows in a page that was loading", async ({ page, dev }) => {
    const { url, save } = await dev(FILES);
    const postData = /diary\/a\/index\.json/;
    const release = await holdBack(page, postData);
    await open(page, `${url}/portfolio/diary`);
    await Promise.all([page.waitForRequest(postData), link(page, "Loom").click()]);
    save(POST, "---\ntitle: Mill\n---\nNew words");
    await expect(link(page, "Mill")).toBeVisible();
    release();
    await expect(page.getByRole("article")).toContainText("New words");
  });

  test("keeps the styles and the title of a page that has just opened", async ({ page, dev }) => {
    const { url, save } = await dev(FILES);
    await open(page, `${url}/portfolio`);
    const mainData = /pages\/portfolio\/index\.json/;
    const release = await holdBack(page, mainData);
    const updating = page.waitForRequest(mainData);
    save("resume.yaml", "basics: { name: Grace }");
    await updating;
    await link(page, "Diary").click();
    await link(page, "Loom").click();
    const words = page.getByRole("article").getByText("Old words");
    const lineHeight = () => words.evaluate((one) => getComputedStyle(one).lineHeight);
    const before = await lineHeight();
    release();
    await expect(page.getByRole("heading", { name: "Grace's Portfolio" })).toBeAttached();
    expect(await lineHeight()).toBe(before);
    await expect(page).toHaveTitle(/^Loom/);
  });
});

test.describe("on the deluxe example", () => {
  const POST = "posts/soft-shadows/index.md";

  async function openDeluxe(page, dev, path) {
    const { url, folder, save } = await dev(withDesktop(DELUXE_SITE, true));
    await open(page, url + path);
    await page.evaluate(() => (window.isFirstLoad = true));
    return {
      edit: (name, from, to) =>
        save(name, readFileSync(join(folder, name), "utf8").replace(from, to)),
      hasReloaded: () => page.evaluate(() => !window.isFirstLoad),
    };
  }

  test("a save keeps the scroll position, the windows and the music", async ({ page, dev }) => {
    const { edit, hasReloaded } = await openDeluxe(page, dev, "/portfolio/diary/soft-shadows");
    const player = page.getByRole("region", { name: "Music player" });
    await player.getByRole("button", { name: "Play", exact: true }).click();
    await expect(player).toHaveAttribute("data-status", "playing");
    const heading = page.getByRole("heading", { name: "How wide is the blur?" });
    await heading.evaluate((one) => one.scrollIntoView());
    const box = await heading.boundingBox();
    edit(POST, /$/, "\nA last word.\n");
    await expect(page.getByText("A last word.")).toBeAttached();
    expect(await heading.boundingBox()).toEqual(box);

    // The URL now names another window, and the post is behind it.
    await page.getByRole("button", { name: "start" }).click();
    await link(page, "Terminal").click();
    await enter(page, "echo kept");
    await commandLine(page).fill("half a comm");
    const terminal = await windowNamed(page, "Terminal").boundingBox();
    edit(POST, "A last word.", "Another word.");
    await expect(page.getByText("Another word.")).toBeAttached();
    await expect(commandLine(page)).toHaveValue("half a comm");
    await expect(commandLine(page)).toBeFocused();
    await expect(output(page)).toContainText("kept");
    await enter(page, "cat /posts/soft-shadows.md");
    await expect(output(page)).toContainText("Another word.");
    expect(await windowNamed(page, "Terminal").boundingBox()).toEqual(terminal);
    await task(page, "Portfolio").click();
    expect(await heading.boundingBox()).toEqual(box);
    await expect(player).toHaveAttribute("data-status", "playing");
    expect(await hasReloaded()).toBe(false);
  });

  test("the settings, the skin and the other language follow too", async ({ page, dev }) => {
    const { edit, hasReloaded } = await openDeluxe(page, dev, "/portfolio");
    const cover = () =>
      page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--cover"));
    await page.locator("a[hreflang=ko]:visible").click();
    await expect(page.getByText("구직 중")).toBeVisible();
    await page.locator("a[hreflang=en]:visible").click();
    await expect(page.getByText("OPEN TO WORK")).toBeVisible();

    edit("hompy.yaml", /skin: mint(.*)OPEN TO WORK, ko: 구직 중/s, "skin: honey$1HIRED, ko: 합격");
    await expect(page.getByText("HIRED")).toBeVisible();
    expect(await cover()).toBe("#eeb64b");
    await page.locator("a[hreflang=ko]:visible").click();
    await expect(page.getByText("합격")).toBeVisible();
    await link(page, "다이어리").click();
    await expect(page).toHaveURL(/ko\/portfolio\/diary$/);
    expect([await cover(), await hasReloaded()]).toEqual(["#eeb64b", false]);

    // The page is made of other parts now.
    edit("hompy.yaml", "desktop: true", "desktop: false");
    await expect.poll(() => hasReloaded().catch(() => false)).toBe(true);
  });
});
