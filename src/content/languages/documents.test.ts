import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { basics } from "../../../test/content";
import { editionsOf } from "../../../test/editions";
import { removeFolders } from "../../../test/folders";

afterAll(removeFolders);

const post = (fields, text = "Text.") => `---\n${fields}\n---\n${text}\n`;
const postsOf = ({ diary }) =>
  diary.map(({ path, title, date }) => [path.split("/").at(-1), title, date.day]);

test("a translation has its original's address and date, and no draft gets out through one", async () => {
  const { en, ko, problems, notes } = await editionsOf(
    {
      "p/a.md": post("title: Snow\ndate: 2020-01-05\nslug: snow"),
      "p/a.ko.md": post("title: 눈", "[비](b/index.md) [나](a.ko.md)"),
      "p/b/index.en.md": post("title: Rain\ndate: 2020-01-04", "[Snow](../a.ko.md)"),
      "p/b/index.ko.md": post("title: 비"),
      "p/c.md": post("title: Fog\ndate: 2020-01-03"),
      "p/c.ko.md": post("title: 안개\ndraft: true"),
      "p/f.md": post("title: Hail\ndate: 2019-01-01"),
      "p/f.ko.md": "",
      "p/d.md": post("title: Secret\ndate: 2020-01-02\ndraft: true"),
      "p/d.ko.md": post("title: 비밀"),
      "p/2020-01-01-e.ko.md": post("title: 장마"),
    },
    "diary: p",
  );
  expect(problems).toEqual([]);
  expect(postsOf(en)).toEqual([
    ["snow", "Snow", "2020-01-05"],
    ["b", "Rain", "2020-01-04"],
    ["c", "Fog", "2020-01-03"],
    ["f", "Hail", "2019-01-01"],
  ]);
  expect(postsOf(ko)).toEqual([
    ["snow", "눈", "2020-01-05"],
    ["b", "비", "2020-01-04"],
    ["c", "Fog", "2020-01-03"],
    ["e", "장마", "2020-01-01"],
    ["f", "Hail", "2019-01-01"],
  ]);
  expect(notes).toContain(
    'p: 2 documents are not translated into "ko", and show in English: c.md, f.md.',
  );
});

test("a project keeps its address and its write-up under any name", async () => {
  const { ko, problems } = await editionsOf(
    {
      "resume.json": { basics, projects: [{ name: { en: "Note G", ko: "주석 G" } }] },
      "p/first.md": "# Note G\n\nA program.",
      "p/first.ko.md": "# 첫 프로그램\n\n프로그램.",
    },
    "writeUps: p",
  );
  expect(problems).toEqual([]);
  expect(ko.resume.projectGroups[0].projects).toMatchObject([
    { title: "주석 G", path: "/portfolio/project/note-g" },
  ]);
  expect(ko.writeUps["/portfolio/project/note-g"].excerpt).toBe("프로그램.");
});

test("captions and a folder's title are translated in place or in a file", async () => {
  const png = await sharp({ create: { width: 2, height: 2, channels: 3, background: "red" } })
    .png()
    .toBuffer();
  const { ko, problems, notes } = await editionsOf(
    {
      ...Object.fromEntries(["a", "b", "old-pier"].map((name) => [`p/Trip/${name}.png`, png])),
      "p/Trip/captions.yaml":
        "b: { en: Boat, ko: 배 }\na: { caption: Cat, alt: { en: Tabby, ko: 줄무늬 } }",
      "p/Trip/captions.ko.yaml": "title: 여행\na: 고양이",
    },
    "album: p",
  );
  expect(problems).toEqual([]);
  expect(ko.album.map(({ caption, picture }) => [caption, picture.alt])).toEqual([
    ["배", "배"],
    ["고양이", "줄무늬"],
    ["Old pier", "Old pier"],
  ]);
  expect(ko.album[0].folders).toEqual([{ path: "/portfolio/album/trip", title: "여행" }]);
  expect(notes).toContain(
    'p: 1 caption is not translated into "ko", and shows in English: Trip/old-pier.png.',
  );
});
