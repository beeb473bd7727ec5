// What each language's pages show, and what they share.
import { bilingualSample } from "../bench/languages";
import { DELUXE_SITE, folderWith } from "../test/folders";
import { ownerOf, sign } from "../test/guestbook";
import { expectNoViolations } from "./support/axe";
import { DESKTOP, expect, link, open, PHONE, STILL, test } from "./support/fixtures";

test.use(STILL);

const languageOf = (locator) => locator.evaluate((one) => one.closest("[lang]").lang);

/** Each visible text that is not in the alphabet of the language that it is marked with. */
const misspoken = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const wrong = [];
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      if (
        !parentElement.checkVisibility() ||
        parentElement.closest("[translate=no], [href^=mailto]")
      )
        continue;
      const isKorean = parentElement.closest("[lang]").lang === "ko";
      const hasHangul = /\p{Script=Hangul}/u.test(data);
      const isWrong = isKorean
        ? !hasHangul && /[a-z]{2}/i.test(data) && !/\.com|:\d+\//.test(data)
        : hasHangul;
      if (isWrong) wrong.push(data);
    }
    return wrong;
  });

test("a resume with no translation is marked as English wherever it shows", async ({
  page,
  start,
}) => {
  const { url } = await start(bilingualSample());
  await open(page, `${url}/portfolio`);
  await link(page, "한국어").click();
  for (const tab of ["홈", "프로필", "프로젝트"]) {
    await link(page, tab).click();
    await expect(link(page, tab)).toHaveAttribute("aria-current", "page");
    expect(await misspoken(page)).toEqual([]);
  }
  for (const viewport of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await open(page, `${url}/ko/portfolio`);
    expect(await misspoken(page)).toEqual([]);
    expect(await page.locator("main [lang=en]").count()).toBeGreaterThan(10);
  }
});

test("a half-translated entry and an untranslated post are marked, without script too", async ({
  browser,
  start,
  deluxe,
}) => {
  const { url } = await start(
    folderWith({
      "hompy.yaml": "languages: [en, ko]",
      "resume.json": {
        basics: { name: "Ada", summary: "Weaves **numbers**, daily." },
        work: [{ name: { en: "Mill", ko: "방앗간" }, position: "Hand" }],
      },
    }),
  );
  const page = await browser.newPage({ javaScriptEnabled: false, viewport: PHONE });
  const shown = (text) => page.getByText(text).filter({ visible: true });
  await page.goto(`${url}/ko/`);
  const languages = await Promise.all(
    ["Weaves numbers, daily.", "Hand", "방앗간"].map((text) => languageOf(shown(text))),
  );
  expect(languages).toEqual(["en", "en", "ko"]);
  await page.goto(`${deluxe.url}/ko/portfolio/diary/did-you-mean`);
  const parts = [
    page.getByRole("heading", { level: 1 }),
    shown("Last Saturday"),
    shown("2025년 11월 8일"),
  ];
  expect(await Promise.all(parts.map(languageOf))).toEqual(["en", "en", "ko"]);
  await page.close();
});

test.describe("a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("gets the language of the address, and that language's 404", async ({
    page,
    deluxe,
    consoleLog,
  }) => {
    consoleLog.allow(/status of 404/);
    for (const [path, status, language] of [
      ["/portfolio", 200, "en"],
      ["/ko/gone", 404, "ko"],
      ["/korea", 404, "en"],
    ]) {
      expect((await open(page, deluxe.url + path)).status()).toBe(status);
      await expect(page).toHaveURL(deluxe.url + path);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
    }
  });
});

test("the counter and the guestbook are shared", async ({ page, start }) => {
  const data = folderWith();
  const { url } = await start(DELUXE_SITE, { data });
  await sign(url, { message: "From the other side" });
  ownerOf(data)("approve", "1");
  for (const [prefix, counts] of [
    ["", "Today 1 | Total 1"],
    ["/ko", "오늘 2 | 전체 2"],
  ]) {
    await open(page, `${url}${prefix}/portfolio/guestbook`);
    await expect(page.getByText("From the other side")).toBeVisible();
    await expect(page.getByText(counts)).toBeVisible();
  }
});

test("the Korean pages pass axe in both layouts", async ({ page, deluxe }) => {
  for (const viewport of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    for (const path of ["/", "/portfolio", "/portfolio/diary/did-you-mean"]) {
      await open(page, `${deluxe.url}/ko${path}`);
      await expectNoViolations(page);
    }
  }
});

test("a site with one language has one lang, and no links to other languages", async ({ page }) => {
  await open(page, "/portfolio");
  await expect(page.locator("[lang], [hreflang]")).toHaveCount(1);
});
