import { expect, hydrated, open, TAB_PATHS, test } from "./support/fixtures";
import { itemsUnder, PROJECT_COUNTS, SKILLS } from "./support/sample";

const TAB_NAMES = ["Main", "Profile", "Project", "Resume"];
const tabs = (page) => page.getByRole("navigation", { name: "Portfolio pages" }).getByRole("link");
const selectedTab = (page) => page.locator("[aria-current=page]");

for (const [name, path] of [
  ["Minimize", "/home"],
  ["Close", "/home"],
  ["Maximize", "/portfolio"],
]) {
  test(`the window's ${name} button goes to ${path}`, async ({ page }) => {
    await open(page, "/portfolio/profile");
    await expect(page.getByRole("banner")).toHaveText("Portfolio");
    await page.getByRole("banner").getByRole("link", { name }).click();
    await expect(page).toHaveURL(path);
  });
}

test("the left page introduces the owner", async ({ page }) => {
  await open(page, "/portfolio");
  await expect(page.getByText(/^Today \d+ \| Total \d+$/)).toBeVisible();
  const photo = page.getByRole("img", { name: "Profile photo of Sam Sample" });
  await expect(photo).not.toHaveJSProperty("naturalWidth", 0);
  for (const text of ["OLD SCHOOL VIBE", "On to the next chapter", "Sam Sample ♂ 22"]) {
    await expect(page.getByText(text, { exact: true })).toBeVisible();
  }
  const email = page.getByRole("link", { name: "sam@example.com" });
  await expect(email).toHaveAttribute("href", "mailto:sam@example.com");
});

test("two turning cubes link to the owner's profiles", async ({ page }) => {
  await open(page, "/portfolio");
  for (const name of ["GitHub", "LinkedIn"]) {
    const link = page.getByRole("link", { name, exact: true });
    await expect(link).toHaveAttribute("href", new RegExp(`^https://${name}.example.com/`, "i"));
    const transform = () =>
      link.locator(":scope > span > span").evaluate((cube) => getComputedStyle(cube).transform);
    const first = await transform();
    expect(first).toContain("matrix3d");
    await expect.poll(transform).not.toBe(first);
  }
});

test("the address line and the bottom panel", async ({ page, sample }) => {
  await open(page, "/portfolio");
  await expect(page.getByText(`${new URL(sample.url).host}/portfolio`)).toBeVisible();
  await expect(page.getByText("Recently Visited From: Unknown")).toBeVisible();
  await expect(page.getByRole("progressbar", { name: "Active" })).toHaveJSProperty("position", 0.9);
  await expect(page.getByRole("progressbar", { name: "Locked In" })).toHaveJSProperty(
    "position",
    1,
  );
  await expect(page.getByText("Y - Freestyle (2004)")).toBeVisible();
  await expect(page.getByRole("button", { name: "start" })).toBeInViewport();
});

test("each tab has its own address, and Back and reload work", async ({ page }) => {
  await open(page, "/portfolio");
  await expect(tabs(page)).toHaveText(TAB_NAMES);
  for (const [index, name] of TAB_NAMES.entries()) {
    await tabs(page).nth(index).click();
    await expect(page).toHaveURL(TAB_PATHS[index]);
    await expect(selectedTab(page)).toHaveText(name);
    await expect(selectedTab(page)).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await expect(page).toHaveTitle("Sam Sample's Portfolio");
  }
  await page.goBack();
  await expect(selectedTab(page)).toHaveText("Project");
  await page.reload();
  await hydrated(page);
  await expect(page.getByRole("heading", { name: "Cyber & Systems" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Education" })).toBeVisible();
});

test("Main has the news, the song, the introduction and the accomplishments", async ({ page }) => {
  await open(page, "/portfolio");
  await expect(itemsUnder(page, "Updated news")).toHaveText([
    /encrypted chat app complete/i,
    /CS degree from university/,
    /army exam passed/i,
    /3\.64 GPA/,
  ]);
  await expect(page.getByRole("cell")).toHaveText(["Y - Freestyle", "2004", "K Pop"]);
  const introduction = page.getByRole("heading", { name: "Introduction" }).locator("../..");
  await expect(introduction.locator("p")).toHaveText([
    /recent computer science graduate and an army sergeant/,
    /cybersecurity, low-level systems, cryptography and full-stack web/,
  ]);
  await expect(itemsUnder(page, "Recent accomplishments")).toHaveText([
    /Dean's List/,
    /junior penetration tester certificate/,
    /cybersecurity professional certificate/,
    /an OS, a secure messaging app and kernel modules/,
  ]);
});

test("Profile has education, certifications and skills", async ({ page }) => {
  await open(page, "/portfolio/profile");
  await expect(itemsUnder(page, "Education")).toHaveText([
    /University.*B\.A\. in Computer Science/,
    /Army Ordnance School 2020-2021/,
  ]);
  await expect(itemsUnder(page, "Certifications")).toHaveCount(3);
  for (const [name, skills] of Object.entries(SKILLS)) {
    await expect(itemsUnder(page, name)).toHaveText(skills);
  }
});

test("Project has 7 + 3 + 2 projects, whose links open a new tab", async ({ page, context }) => {
  await open(page, "/portfolio/project");
  for (const [name, count] of Object.entries(PROJECT_COUNTS)) {
    await expect(itemsUnder(page, name)).toHaveCount(count);
  }
  const links = page.getByRole("link", { name: "View on GitHub" });
  await expect(links).toHaveCount(12);
  const first = itemsUnder(page, "Cyber & Systems").first();
  await expect(first).toHaveText(/Tiny Operating System\s*C, Assembly\s*A 32-bit kernel/);

  await context.route("https://github.example.com/**", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  const [opened] = await Promise.all([context.waitForEvent("page"), links.first().click()]);
  await expect(opened).toHaveURL("https://github.example.com/sam-sample/tiny-os");
});

test("Resume fills its page with the PDF @full", async ({ page }) => {
  const pdf = page.waitForResponse("**/resume.pdf");
  await open(page, "/portfolio/resume");
  expect((await pdf).headers()["content-type"]).toBe("application/pdf");
  const viewer = await page.getByTitle("Resume of Sam Sample").boundingBox();
  const area = await page.getByRole("region", { name: "Resume" }).boundingBox();
  expect((viewer.width * viewer.height) / (area.width * area.height)).toBeGreaterThan(0.8);
  // A frame that the policy had blocked would hold the browser's error page instead.
  const frameType = () =>
    page.locator("iframe").evaluate((frame) => frame.contentDocument?.contentType);
  await expect.poll(frameType).toBe("application/pdf");
});
