import { cpSync, readFileSync } from "node:fs";
import { extractText } from "unpdf";
import { parse } from "yaml";
import { folderWith } from "../test/folders";
import { runHompy } from "../test/hompy";
import { expect, open, PHONE, STILL, test } from "./support/fixtures";
import { standInProviders } from "./support/music";

const RELEASE = "test/releases/b722be9";
const stored = (name) => readFileSync(`${RELEASE}/${name}`, "utf8");

function copyOfData() {
  const data = folderWith();
  cpSync(`${RELEASE}/data`, data, { recursive: true });
  return data;
}

test.use(STILL);

test("the released starter builds without a warning", () => {
  const out = folderWith();
  expect(runHompy(["build", `${RELEASE}/starter`, "--out", out])).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(readFileSync(`${out}/portfolio/index.html`, "utf8")).toContain("Example Prize");
});

test("the owner's tools read a released database whole", () => {
  const data = copyOfData();
  const json = (...args) => JSON.parse(runHompy([...args, "--json", "--data", data]).stdout);
  expect(json("guestbook", "list")).toEqual(JSON.parse(stored("entries.json")));
  expect(json("visits")).toMatchObject({
    totalVisits: 1203,
    lastUpdated: "2026-12-25",
    lastVisitLocation: "Busan, South Korea",
    waitingEntries: 1,
    places: [
      { place: "Busan, South Korea", visits: 2 },
      { place: "Lisbon, Portugal", visits: 1 },
    ],
  });
});

test("a released site folder shows all its settings, and its database carries on", async ({
  page,
  start,
}) => {
  const { url, output } = await start(`${RELEASE}/full`, { data: copyOfData() });
  expect(output()).not.toMatch(/warning|error/);
  expect(url).toMatch(/\/robin$/);
  const expectTexts = async (...texts) => {
    for (const text of texts) await expect(page.getByRole("main")).toContainText(text);
  };
  const openTab = (name) => page.getByRole("link", { name, exact: true }).click();

  await standInProviders(page);
  await open(page, `${url}/portfolio`);
  await expectTexts("Total 1204", "Busan, South Korea", "STILL HERE", "Old files open whole");
  await expectTexts("♀ she/her", "Talk Spoke about parsers", "Wrote a linker", "Thesis", "70%");
  await expectTexts("First Song (2004)", "1/2", "Chiptune", "Mind the cables", "010-5550-1234");
  await expect(page.getByRole("img", { name: "Robin Release's room" })).toBeVisible();
  await expect(page.getByAltText("Profile photo")).toHaveAttribute("src", /\/photo-/);
  const song = page.waitForResponse("**/robin/static/media/song-*.mp3");
  await page.getByRole("button", { name: "Play" }).click();
  expect((await song).ok()).toBe(true);

  await openTab("Profile");
  await expectTexts("VI 2024 - Present", "GPA 3.60", "Code Club", "On Parsers", "Professor Han");
  await openTab("Project");
  await expectTexts("Tiny Lisp", "A Lisp in a weekend.");
  await openTab("Visitors");
  await expectTexts("하늘", "반가워요 😊", "Thanks for coming");
  await expect(page.getByRole("radio", { name: "Eight" })).toBeVisible();
  await expect(page.getByText("Line one")).toHaveCount(0);

  await openTab("Close");
  await expect(page.locator("img[src*=wallpaper]")).toHaveAttribute("src", /\.webp$/);
  await page.getByRole("button", { name: "start" }).click();
  await expect(page.getByRole("heading", { name: "Keeper" })).toBeVisible();
  await page.setViewportSize(PHONE);
  await expectTexts("Class of 2026", "Jobs", "LLVM", "Korean (Native)", "Climbing");

  const post = await fetch(`${url}/api/guestbook`, {
    method: "POST",
    body: JSON.stringify({ name: "New", message: "Hello" }),
  });
  expect(await post.json()).toMatchObject({ id: 4, status: "waiting" });
});

test("every released key of words still replaces its word", async ({ page, start }) => {
  const settings = stored("words.yaml");
  const projects = Array.from({ length: 40 }, (_, index) => ({ name: `Project ${index}` }));
  const resume = parse(stored("full/resume.yaml"));
  const folder = folderWith({
    "resume.json": {
      ...resume,
      basics: { ...resume.basics, image: null },
      projects: [...resume.projects, { name: "Demo", url: "https://demo.example" }, ...projects],
    },
    "hompy.yaml": settings,
  });
  const { url } = await start(folder);
  // Words of states that a visit does not reach still travel to the browser, so all traffic counts.
  const received = [];
  page.on("response", (response) => received.push(response.text().catch(() => "")));
  const tabs = ["", "/profile", "/project", "/guestbook"].map((tab) => `/portfolio${tab}`);
  for (const path of ["/", "/home", "/bluescreen", ...tabs]) {
    await open(page, url + path);
    await Promise.all(received);
  }
  // The media window's words come with a song's source.
  await page.getByRole("button", { name: "~play~" }).click();
  await expect(page.locator("audio")).toBeAttached();
  for (const path of ["/404.html", "/portfolio/resume"]) {
    received.push((await fetch(url + path)).text());
  }
  const pdf = await extractText(await (await fetch(`${url}/resume.pdf`)).arrayBuffer());
  const text = [...(await Promise.all(received)), ...pdf.text].join();
  const keys = Object.keys(parse(settings).words);
  expect(keys.length).toBeGreaterThan(130);
  expect(keys.filter((key) => !text.includes(`~${key}~`))).toEqual([]);
});
