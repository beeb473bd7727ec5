import { symlinkSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { siteFolder } from "../../../test/building";
import { problemsOf } from "../../../test/content";
import { png } from "../../../test/documents";
import { removeFolders } from "../../../test/folders";
import { loadSite } from "../loadSite";
import { isCameraName } from "./cameraFiles";

afterAll(removeFolders);

const empty = (...names) => Object.fromEntries(names.map((name) => [name, ""]));

/** Names are relative to the album. */
async function albumOf(files, { settings = "", links = {} } = {}) {
  const named = Object.entries(files).map(([name, bytes]) => [join("photos", name), bytes]);
  const folder = siteFolder(`album: photos\n${settings}`, Object.fromEntries(named));
  for (const [name, target] of Object.entries(links))
    symlinkSync(target, join(folder, "photos", name));
  const result = await loadSite(folder);
  const editions = [result.draft, ...(result.draft.translations ?? [])];
  const short = (name) => name.replace(/^photos\//, "");
  return {
    shown: editions.flatMap(({ files }) => files.pictures.map(({ file }) => short(file.name))),
    withheld: result.diagnostics.filter((one) => one.isWithheld).map(({ file }) => short(file)),
    problems: problemsOf(result),
  };
}

test("camera files are in the order taken, and other files keep their places", async () => {
  const taken = async (time, format = "jpeg") =>
    sharp(await png())
      .withExif({ IFD2: { DateTimeOriginal: time } })
      .toFormat(format)
      .toBuffer();
  const { shown } = await albumOf({
    "1.jpg": await taken("2024:01:01 00:00:00"),
    "2.jpg": await taken("2020:01:01 00:00:00"),
    "DSC_0001.jpg": await taken("2023:05:03 09:00:00"),
    "harbour.jpg": await taken("2019:01:01 00:00:00"),
    "IMG_0001.webp": await taken("2023:05:01 18:00:00", "webp"),
    "IMG_9999.jpg": await taken("2023:05:01 17:00:00"),
    "IMG-20230502-WA0001.jpg": "",
    "listed.jpg": "",
    "captions.yaml": "listed: First",
  });
  expect(shown.join(" ")).toBe(
    "listed.jpg 1.jpg 2.jpg IMG_9999.jpg harbour.jpg IMG_0001.webp IMG-20230502-WA0001.jpg DSC_0001.jpg",
  );
});

test("a camera's names are told from an owner's", () => {
  const cameras =
    "GOPR0001,GX010042,IMG_E1234,IMG_20240101_120000_HDR,PXL_20240101_120000123.NIGHT,MVIMG_20190101_120000,DJI_20240101120000_0001_D,FB_IMG_1700000000000,0V8A4321,20240101_120000_iOS,Screenshot 2024-01-01 at 9.41.00 AM,IMG_0042 (1),스크린샷 2024-01-01 오후 3.10.00,KakaoTalk_20240101_1";
  const owners = "XMAS2023,Seoul 2024,2024 in review,3 cats,01 Night,2 down,3D,r2d2,10 portrait";
  expect(cameras.split(",").filter((name) => !isCameraName(`${name}.jpg`))).toEqual([]);
  expect(owners.split(",").filter((name) => isCameraName(`${name}.jpg`))).toEqual([]);
});

test("hidden names are withheld with a note, a camera's with a warning, and a system's silently", async () => {
  const hidden = [".old/a.jpg", "Private/a.jpg", "_a.jpg", "trip/drafts/a.jpg"];
  const system = ["@eaDir/a.jpg/THUMB.jpg", ".DS_Store", "._private.jpg"];
  expect(await albumOf(empty("private.jpg", "_DSC0007.jpg", ...hidden, ...system))).toEqual({
    shown: ["private.jpg"],
    withheld: [".old", "Private", "_a.jpg", "trip/drafts"],
    problems: [expect.stringMatching(/^photos\/_DSC0007.jpg: warning: .* Rename it/)],
  });
});

test.each([
  "a.jpg: { caption: Mine, hidden: true }",
  "a.jpg: { published: false }",
  "a.jpg: { hiden: true }",
  "a.jpg: { draft: maybe }",
  "a.jpg: { hidden }",
  "a.jpg: { caption: Mine, hidden:true }",
  "a.jpg:\n  hidden true",
  "A: private",
  "a.jpg: { en: { caption: Mine, private: yes } }",
])("the caption %j withholds its picture", async (captions) => {
  const album = await albumOf({ ...empty("a.jpg", "b.jpg"), "captions.yaml": captions });
  expect(album).toMatchObject({ shown: ["b.jpg"], withheld: ["a.jpg"] });
});

test("captions that only look like flags hide nothing", async () => {
  const captions = 'a: { hidden: false }\nb: "Draft: first sketch"\ndraft: On tap\nsecret.jpg: Yes';
  const files = empty("a.jpg", "b.jpg", "draft.jpg", "secret.jpg");
  const album = await albumOf({ ...files, "captions.yaml": captions });
  expect(album).toEqual({ shown: Object.keys(files), withheld: [], problems: [] });
});

test.each(["hidden: true", "hide: [a.jpg]", "exclude: a.jpg"])(
  "%j at the top level withholds the folder and its subfolders",
  async (captions) => {
    const files = { ...empty("b.jpg", "x/a.jpg", "x/y/a.jpg"), "x/captions.yaml": captions };
    expect(await albumOf(files)).toEqual({ shown: ["b.jpg"], withheld: ["x"], problems: [] });
  },
);

test("a flag in one language's captions holds in all", async () => {
  const files = { ...empty("a.jpg", "b.jpg"), "captions.ko.yaml": "a.jpg: { hidden: true }" };
  expect((await albumOf(files, { settings: "languages: [en, ko]" })).shown).toEqual([
    "b.jpg",
    "b.jpg",
  ]);
  expect((await albumOf(files)).shown).toEqual(["b.jpg"]);
});

test.each(["aa.jpg: { hidden: true }", "- { file: a.jpg, hidden: true }"])(
  "the flag in %j belongs to no picture, and stops the build",
  async (captions) => {
    const { problems } = await albumOf({ "a.jpg": "", "captions.yaml": captions });
    expect(problems[0]).toMatch(/captions.yaml:1 error: "hidden: true" belongs to no picture/);
  },
);

test("a symbolic link is judged by its target too", async () => {
  const closed = [
    "_private/a.jpg",
    ".a.jpg",
    "../.env",
    "../_drafts/a.jpg",
    "../posts/x/img/a.jpg",
    "hidden.jpg",
  ];
  const targets = ["../posts/y/a.jpg", ...closed];
  const { shown } = await albumOf(
    {
      ...empty(...targets),
      "captions.yaml": "hidden.jpg: { hidden: true }",
      "../posts/x/index.md": "---\ndraft: true\n---\n",
      "../posts/y/index.md": "---\ndate: 2020-01-01\n---\n",
    },
    {
      settings: "diary: posts",
      links: Object.fromEntries(targets.map((target, index) => [`link${index}.jpg`, target])),
    },
  );
  expect(shown).toEqual(["link0.jpg"]);
});

test("a captions file that is not followed stops the build, since it may hide pictures", async () => {
  const { problems } = await albumOf(empty("a.jpg", "_b.yaml"), {
    links: { "captions.yaml": "_b.yaml" },
  });
  expect(problems).toEqual([expect.stringMatching(/^photos\/captions.yaml: error/)]);
});
