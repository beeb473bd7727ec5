// The files of a real build of a site with two languages.

import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { extractText, getDocumentProxy } from "unpdf";
import { afterAll, expect, test } from "vitest";
import { filesIn, folderWith, removeFolders } from "../../../test/folders";
import { runHompy } from "../../../test/hompy";
import { nonEmpty } from "../../../test/nonEmpty";

afterAll(removeFolders);

const URL = "https://ada.test/me/";
const out = join(
  folderWith({
    "hompy.yaml": {
      languages: ["en", "ko"],
      url: URL,
      diary: "p",
      desktop: true,
      publicFiles: "public",
    },
    "resume.json": {
      basics: {
        name: { en: "Ada", ko: "에이다" },
        email: "ada@a.test",
        summary: { en: "Weaves numbers.", ko: "숫자를 짭니다." },
      },
      work: [{ name: "Mill" }],
    },
    "p/2020-01-03-snow.md": "# Snow\n\nFlakes. [Slides](/slides/) [Resume](/resume.pdf)",
    "p/2020-01-03-snow.ko.md": "# 눈\n\n눈송이. [발표](/slides/) [이력서](/resume.pdf)",
    "p/2020-01-02-fog.md": "# Fog\n\nGrey.",
    "p/2020-01-01-rain.ko.md": "# 장마\n\n빗소리.",
    "public/slides/index.html": "<p>Slides",
  }),
  "out",
);
const built = runHompy(["build", join(out, "..")]);
const read = (path) => readFileSync(join(out, path), "utf8");
const found = (path, pattern) =>
  [...read(path).matchAll(pattern)].map((match) => match.slice(1).join(" "));
const paths = filesIn(out).map((path) => relative(out, path));
const pages = paths.filter((path) => path.endsWith(".html") && !path.startsWith("slides"));

test("a page and its data hold only its own language", () => {
  expect(built).toMatchObject({ status: 0, stderr: "" });
  for (const page of nonEmpty(pages)) {
    const isKorean = page.startsWith("ko/");
    const [folder] = found(page, /"dataUrl":"\/me\/([^"]+)"/g);
    expect(read(page)).toContain(`<html lang="${isKorean ? "ko" : "en"}">`);
    const data = page.endsWith("404.html")
      ? nonEmpty(paths.filter((path) => path.startsWith(folder)))
      : [];
    for (const path of [page, ...data]) {
      const text = read(path).replaceAll("한국어", "");
      expect(text, path).not.toMatch(
        isKorean ? /Weaves|Flakes|Loading\.\.\.|Kernel/ : /\p{Script=Hangul}/u,
      );
    }
  }
});

test("every address leads to a file, and a page's links stay in its language", () => {
  for (const page of nonEmpty(pages)) {
    const markup = read(page).replace(/<(a|link) [^>]*hreflang[^>]*>/gi, "");
    for (const [, address] of nonEmpty([
      ...markup.matchAll(/(?:href="|src="|url\()\/me\/([^")#]*)/g),
    ])) {
      expect(existsSync(join(out, decodeURI(address))), `${address} in ${page}`).toBe(true);
      if (!/^(static|slides)\//.test(address))
        expect(address.startsWith("ko/"), `${address} in ${page}`).toBe(page.startsWith("ko/"));
    }
  }
  expect(paths.filter((path) => /^ko\/(static|slides)/.test(path))).toEqual([]);
});

test("counterparts name each other, and a page in one language names none", () => {
  const alternates = (page) => found(page, /<link rel="alternate" hreflang="(.*?)" href="(.*?)"/g);
  for (const path of ["", "portfolio/diary/fog/"]) {
    const both = [`en ${URL}${path}`, `ko ${URL}ko/${path}`, `x-default ${URL}${path}`];
    expect([alternates(`${path}index.html`), alternates(`ko/${path}index.html`)]).toEqual([
      both,
      both,
    ]);
    expect(read(`ko/${path}index.html`)).toContain(`rel="canonical" href="${URL}ko/${path}"`);
    expect(found("sitemap.xml", /<loc>(.*?)</g)).toEqual(
      expect.arrayContaining([URL + path, `${URL}ko/${path}`]),
    );
  }
  const alone = "ko/portfolio/diary/rain/index.html";
  expect(alternates(alone)).toEqual([]);
  expect(new Set(found(alone, /<a href="([^"]*)" hrefLang/g))).toEqual(
    new Set(["/me/portfolio/diary"]),
  );
});

test("each language has its own feed, PDF, card and vCard", async () => {
  expect(found("feed.xml", /<title>(.*?)</g).slice(1)).toEqual(["Snow", "Fog"]);
  expect(found("ko/feed.xml", /<title>(.*?)</g).slice(1)).toEqual(["눈", "Fog", "장마"]);
  expect(found("ko/feed.xml", /<entry(.*?)>/g)).toEqual(["", ' xml:lang="en"', ""]);
  for (const id of nonEmpty(found("ko/feed.xml", /<id>(.*?)</g)))
    expect(id).toContain(`${URL}ko/portfolio/diary`);
  expect(read("ko/feed.xml")).toContain(`${URL}ko/resume.pdf`);
  const [en, ko] = ["index.html", "ko/index.html"].map(
    (page) => found(page, /og:image" content="(.*?)"/g)[0],
  );
  expect([en === ko, existsSync(join(out, ko.slice(URL.length)))]).toEqual([false, true]);
  expect(read("ko/contact.vcf")).toContain("FN:에이다");

  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(join(out, "ko/resume.pdf"))));
  expect((await extractText(pdf)).text[0]).toMatch(/^에이다.*숫자를 짭니다.*경력\nMill/s);
  const { children } = (await (await pdf.getPage(1)).getStructTree()).children[0];
  expect(children.flatMap(({ role, lang }) => (lang ? `${role} ${lang}` : []))).toEqual(["H3 en"]);
});

test("an untranslated post has its lang in lists, in the file tree and on its own page", () => {
  expect(found("ko/portfolio/diary/index.html", /<h2 dir="auto"( lang="\w+"|)>/g)).toEqual(
    expect.arrayContaining(["", ' lang="en"']),
  );
  expect(read("ko/portfolio/diary/fog/index.html")).toMatch(/<h1 [^>]*lang="en">Fog</);
  expect(read("ko/portfolio/diary/snow/index.html")).toMatch(/<h1 [^>]*"auto">눈</);
  const [folder] = found("ko/index.html", /"dataUrl":"\/me\/([^"]+)"/g);
  const posts = JSON.parse(read(`${folder}files/tree.json`)).children[0].children;
  expect(posts.map(({ lang }) => lang)).toEqual([undefined, "en", undefined]);
});
