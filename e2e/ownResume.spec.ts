import { create } from "fontkit";
import { extractText } from "unpdf";
import { SKIN_NAMES } from "../src/model/site/skins";
import { folderWith, sampleWith } from "../test/folders";
import { expectNoViolations } from "./support/axe";
import { DESKTOP, expect, open, PHONE, STILL, TAB_PATHS, test } from "./support/fixtures";
import { findMisfits } from "./support/misfits";

/** Each text has one marker, a word that starts with "zz". */
const FULL = {
  basics: {
    name: "Ada",
    label: "zzlabel",
    summary: "zzsummary",
    phone: "zzphone",
    location: { city: "zzcity" },
  },
  work: [{ name: "zzwork", position: "zzposition", summary: "zzduty", highlights: ["zzresult"] }],
  volunteer: [{ organization: "zzclub", position: "zzhelper" }],
  education: [{ institution: "zzschool", area: "zzarea", courses: ["zzcourse"] }],
  awards: [{ title: "zzaward", awarder: "zzjury", summary: "zzreason" }],
  certificates: [{ name: "zzcertificate", issuer: "zzissuer" }],
  publications: [{ name: "zzpaper", publisher: "zzjournal" }],
  skills: [{ name: "zzskills", keywords: ["zzskill"] }],
  languages: [{ language: "zzlanguage", fluency: "zzfluency" }],
  interests: [{ name: "zzinterest", keywords: ["zzdetail"] }],
  references: [{ name: "zzreferee", reference: "zzpraise" }],
  projects: [
    { name: "zzproject", description: "zzabout", highlights: ["zzfeat"], roles: ["zzrole"] },
  ],
};
const markersIn = (text) => [...new Set(text.toLowerCase().match(/zz[a-z]+/g))].sort();

test.use(STILL);

test("every filled section is in both layouts and in the PDF", async ({ page, start }) => {
  const { url } = await start(folderWith({ "resume.json": FULL }));
  const all = markersIn(JSON.stringify(FULL));
  let desktop = "";
  for (const path of TAB_PATHS.slice(0, 3)) {
    await open(page, url + path);
    desktop += ` ${await page.locator("main").innerText()}`;
  }
  expect(markersIn(desktop)).toEqual(all);
  await page.setViewportSize(PHONE);
  await open(page, url);
  expect(markersIn(await page.locator("main").innerText())).toEqual(all);
  const { text } = await extractText(await (await fetch(`${url}/resume.pdf`)).arrayBuffer());
  expect(markersIn(text.join(" "))).toEqual(all);
});

test("Markdown and common tags render, and other HTML stays text", async ({ page, start }) => {
  const summary = "**Bold** [home](ada.dev)<br><i>next</i> <u>tag</u>\n\n- item";
  const { url } = await start(folderWith({ "resume.json": { basics: { name: "Ada", summary } } }));
  for (const viewport of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await open(page, `${url}/portfolio`);
    await expect(page.getByText("Bold", { exact: true })).toHaveCSS("font-weight", "700");
    const link = page.getByRole("link", { name: "home", exact: true });
    await expect(link).toHaveAttribute("href", "https://ada.dev/");
    expect(await link.locator("..").innerText()).toBe("Bold home\nnext <u>tag</u>");
    await expect(page.getByText("next", { exact: true })).toHaveCSS("font-style", "italic");
    await expect(page.getByRole("listitem").filter({ hasText: /^item$/ })).toBeVisible();
  }
  await expect(page.locator("meta[name=description]")).toHaveAttribute(
    "content",
    "Bold home next <u>tag</u> item",
  );
});

test("right-to-left text starts at the right, and fits", async ({ page, start }) => {
  const line = "برنامه‌نویس سامانه‌های توزیع‌شده با Go.";
  const resume = {
    basics: { name: "آدا", summary: line },
    work: [{ name: "کارگاه", position: "مهندس", startDate: "2020", highlights: [line.repeat(4)] }],
    skills: [{ name: "ابزار", keywords: ["گیت", "Go"] }],
    projects: [{ name: "بازی", description: line.repeat(4) }],
  };
  const { url } = await start(folderWith({ "resume.json": resume }));
  for (const viewport of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    for (const path of TAB_PATHS.toReversed()) {
      await open(page, url + path);
      expect(await page.evaluate(findMisfits), path).toEqual([]);
    }
    const gapAtRight = await page.getByText(line, { exact: true }).evaluate((paragraph) => {
      const range = new Range();
      range.selectNodeContents(paragraph);
      return paragraph.getBoundingClientRect().right - range.getBoundingClientRect().right;
    });
    expect(gapAtRight).toBeLessThan(1);
  }
});

test("a Korean site has Korean words in the pixel face, and the owner's own", async ({
  page,
  start,
}) => {
  const folder = sampleWith({ "hompy.yaml": "language: ko\nwords: { main: 대문 }" });
  const { url } = await start(folder);
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    await open(page, `${url}/portfolio`);
    expect(await page.evaluate(findMisfits)).toEqual([]);
    await expectNoViolations(page);
  }
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText([
    "대문",
    "프로필",
    "프로젝트",
    "이력서",
  ]);
  const faces = await page.evaluate(async () =>
    (await document.fonts.load('15px "Pixel Heading"', "대문")).map(
      ({ unicodeRange }) => unicodeRange,
    ),
  );
  expect(faces).toContainEqual(expect.stringMatching(/^U\+AC/));
});

for (const skin of SKIN_NAMES.slice(1)) {
  test(`the ${skin} skin changes the colours, and meets contrast`, async ({ page, start }) => {
    const heading = page.getByRole("heading", { name: "Introduction" });
    await open(page, "/portfolio");
    const standard = await heading.evaluate((element) => getComputedStyle(element).color);
    const { url } = await start(
      folderWith({ "resume.json": FULL, "hompy.yaml": `skin: ${skin}`, "resume.pdf": "%PDF-" }),
    );
    for (const path of TAB_PATHS.toReversed()) {
      await open(page, url + path);
      await expectNoViolations(page);
    }
    await expect(heading).not.toHaveCSS("color", standard);
    await page.setViewportSize(PHONE);
    await open(page, url);
    await expectNoViolations(page);
  });
}

test("the pixel faces get the letters that pages set in them, and not the body text's", async ({
  page,
  start,
}) => {
  const resume = {
    basics: { name: "Ada", summary: "뷁" },
    education: [{ institution: "뷁" }],
    projects: [{ name: "뷁", type: "게임" }],
  };
  const folder = folderWith({
    "resume.json": resume,
    "resume.pdf": "%PDF-",
    "hompy.yaml": "news: [{ badge: 새글, text: 뷁 }]",
  });
  const { url } = await start(folder);
  const html = await (await page.request.get(`${url}/portfolio`)).text();
  const lettersIn = async (family) => {
    // They are in the page, so that a heading is drawn once.
    const [, base64] = new RegExp(
      String.raw`"${family}";src:url\(data:[^,]*,([^)]*)\);unicode-range:U\+[a-d]\w{3}-`,
    ).exec(html);
    const font = create(Buffer.from(base64, "base64"));
    return [..."게임새글뷁"]
      .filter((letter) => font.hasGlyphForCodePoint(letter.codePointAt(0)))
      .join("");
  };
  expect([await lettersIn("Pixel Heading"), await lettersIn("Pixel Label")]).toEqual([
    "게임",
    "새글",
  ]);
});
