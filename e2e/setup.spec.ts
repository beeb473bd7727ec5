import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { DELUXE_SITE, folderWith } from "../test/folders";
import { startGitHub } from "../test/github";
import { startHompy } from "../test/hompy";
import { pdfOf, STACKED_RESUME } from "../test/resumeDocuments";
import { expectNoViolations } from "./support/axe";
import { test as base, bring, button, field, preview, tick } from "./support/editor";
import { expect } from "./support/fixtures";

const pdf = await pdfOf({ text: `${STACKED_RESUME}\n# Volunteering\n*Soup Run⇥2019\nNight Shift` });
const photo = readFileSync(join(DELUXE_SITE, "me.png"));

const test = base.extend({
  wizard: async ({ page, context, consoleLog }, use) => {
    consoleLog.allow(/^Blocked autofocusing/);
    const files = { "README.md": "Reads a buoy." };
    const gitHub = await startGitHub({
      repositories: [
        { fullName: "ines/gauge", stars: 9, files },
        { fullName: "ines/dotfiles", stars: 1, files },
        { fullName: "ines/linux", stars: 99, fork: true },
      ],
    });
    const folder = join(folderWith(), "site");
    const server = await startHompy([folder], {
      command: "setup",
      env: { HOMPY_GITHUB_URL: gitHub.url },
    });
    await page.goto(server.url);
    await use({ folder, gitHub, read: (name) => readFileSync(join(folder, name), "utf8") });
    await Promise.all(context.pages().map((one) => one.close()));
    await Promise.all([server.stop(), gitHub.stop()]);
  },
});

const heading = (page) => page.getByRole("heading", { level: 1 });
const drop = (page, ...file) => bring(page.getByText("Drop your resume here"), "drop", file);

async function next(page, title) {
  await button(page, "Next").click();
  await expect(heading(page)).toHaveText(title);
  await expectNoViolations(page, "iframe");
}

test("from a PDF and a GitHub name to the editor, with Back and reloads on the way", async ({
  page,
  wizard,
}) => {
  await expect(button(page, "Next")).toBeDisabled();
  await expectNoViolations(page, "iframe");
  await drop(page, "Inès CV.pdf", pdf);
  await expect(field(page, "Name").first()).toHaveValue("Inès Marsh");
  await expect(page.getByRole("img", { name: /^Page 1: Inès Marsh/ })).toBeVisible();
  await expect(
    page.getByRole("button", { name: /^Crumb Labs Software Engineer 2022-06 – now/ }),
  ).toBeVisible();
  await expectNoViolations(page, "iframe");
  // A guess is marked until its entry is corrected.
  await expect(page.getByRole("button", { name: /^Soup Run .*1 problem/ })).toBeVisible();
  await expect(page.getByText("Guessed which is the employer")).toBeVisible();
  await field(page, "Role").last().fill("Cook");
  await expect(page.getByText("Guessed which is the employer")).toBeHidden();
  await field(page, "Job title").fill("Tide Engineer");
  await page.reload();
  await expect(field(page, "Job title")).toHaveValue("Tide Engineer");

  await next(page, "Repositories");
  await expect(field(page, "GitHub name")).toHaveValue("ines");
  expect(wizard.gitHub.requests).toEqual([]);
  await button(page, "Find repositories").dblclick();
  await expect(page.getByRole("checkbox")).toHaveCount(2);
  await page.getByRole("checkbox", { name: /^dotfiles/ }).uncheck();

  await next(page, "Photo and look");
  await bring(field(page, "Photo"), "drop", ["me.png", photo]);
  await expect(field(page, "Photo")).toHaveValue("me.png");
  await page.getByRole("radio", { name: "Mint" }).check();
  await page.getByRole("radio", { name: "No room" }).check();
  await page.getByRole("radio", { name: "Lab" }).check();
  await expect(preview(page).getByText("Tide Engineer").first()).toBeVisible();
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("group", { name: "1 of 2 picked" })).toBeVisible();
  await next(page, "Photo and look");
  await expect(page.getByRole("radio", { name: "Lab" })).toBeChecked();

  // The second click lands on Finish.
  await button(page, "Next").dblclick();
  await expect(page.getByText("from Finish on: gauge")).toBeVisible();
  await expect(page.getByText("Private: a street address; a postcode; a birth date")).toBeVisible();
  await expect(
    tick(page, "Publish Inès CV.pdf as the download, instead of the PDF that Hompy makes"),
  ).not.toBeChecked();
  await expectNoViolations(page, "iframe");
  await field(page, "Phone").fill("");
  expect(existsSync(wizard.folder)).toBe(false);

  await button(page, "Finish").dblclick();
  await expect(heading(page)).toHaveText("Publish", { timeout: 30_000 });
  await expect(page.getByText("npm install", { exact: true })).toBeVisible();
  const { basics, volunteer } = parse(wizard.read("resume.yaml"));
  expect(basics).toMatchObject({ label: "Tide Engineer", image: "me.png" });
  expect([basics.phone, volunteer[0].position]).toEqual([null, "Cook"]);
  expect(parse(wizard.read("hompy.yaml"))).toMatchObject({ skin: "mint", room: expect.anything() });
  expect(wizard.read("hompy.yaml")).toMatch(/^room:.*\blab\b/ms);
  expect(readdirSync(join(wizard.folder, "projects"))).toEqual(["gauge.md"]);
  expect(readdirSync(wizard.folder).filter((name) => name.endsWith(".pdf"))).toEqual([]);

  await page.goBack();
  await expect(page.getByRole("link", { name: "Open the editor" })).toBeVisible();
});

test("a blank start needs only a name", async ({ page, wizard, consoleLog }) => {
  consoleLog.allow(/status of 422/);
  await drop(page, "cv.pdf", Buffer.from("%PDF-"));
  await expect(page.getByRole("alert")).toContainText("cv.pdf: This PDF is damaged");
  await button(page, "Start blank").click();
  await expect(field(page, "Name").first()).toBeFocused();
  await page.getByRole("link", { name: "What is public" }).click();
  await button(page, "Finish").click();
  await expect(page.getByRole("alert")).toContainText("cannot be built yet");
  await page.getByRole("main").getByRole("link", { name: "Check it" }).click();
  await field(page, "Name").first().fill("Ada");
  await expect(preview(page).getByText("Ada's Portfolio").first()).toBeVisible();
  await page.getByRole("link", { name: "What is public" }).click();
  await button(page, "Finish").click();
  await expect(heading(page)).toHaveText("Publish", { timeout: 30_000 });
  expect(parse(wizard.read("resume.yaml"))).toEqual({ basics: { name: "Ada" } });
});

test("a second file replaces the corrections only after a question", async ({
  page,
  wizard: _,
}) => {
  await drop(page, "cv.pdf", pdf);
  await field(page, "Name").first().fill("Inès M.");
  const other = ["cv.json", Buffer.from('{"basics": {"name": "Ada"}}')];
  for (const [answer, name] of [
    ["dismiss", "Inès M."],
    ["accept", "Ada"],
  ]) {
    await button(page, "Back").click();
    page.once("dialog", (dialog) => dialog[answer]());
    await drop(page, ...other);
    if (answer === "dismiss") await button(page, "Next").click();
    await expect(field(page, "Name").first()).toHaveValue(name);
  }
});

test("on half of a laptop's screen, the drop zone and Next are in view", async ({
  page,
  wizard,
}) => {
  await page.setViewportSize({ width: 683, height: 700 });
  await expect(page.getByText("Choose a file…")).toBeInViewport({ ratio: 1 });
  await drop(page, "cv.pdf", pdf);
  await expect(heading(page)).toHaveText("Check it");
  await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
  expect(existsSync(wizard.folder)).toBe(false);
});

test("in a narrow window, the preview does not push Next out of view", async ({
  page,
  wizard: _,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await drop(page, "cv.pdf", pdf);
  await expect(heading(page)).toHaveText("Check it");
  await button(page, "Next").click();
  await expect(heading(page)).toHaveText("Repositories");
  await expect(page.getByText("Open in a new tab")).toBeAttached();
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
});
