import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { basics, load, problemsOf } from "../../test/content";
import { folderWith, removeFolders } from "../../test/folders";
import { loadSite } from "./loadSite";

afterAll(removeFolders);

const aliases = [
  "a: &a [x,x,x,x,x,x,x,x]",
  ...[..."bcdefghi"].map((name, n) => `${name}: &${name} [${Array(8).fill(`*${"abcdefgh"[n]}`)}]`),
].join("\n");

test.each([
  [
    "broken JSON",
    { "resume.json": '{\n"basics": {"name" "Ada"}}' },
    "resume.json:2 error: This is not valid JSON: colon expected. Put a colon",
  ],
  ["curly quotes", { "resume.json": "{“basics”: {}}" }, "straight double quotes"],
  ["a tab as indent", { "resume.yaml": "basics:\n\tname: Ada" }, "Indent with spaces."],
  [
    "another tool's format",
    { "resume.json": { profile: { name: "Ada" } } },
    "not a JSON Resume: basics.name is missing",
  ],
  ["an empty file", { "resume.json": "" }, "the file is empty"],
  [
    "a JSON key twice",
    { "resume.json": '{"basics": {},\n"basics": {}}' },
    'resume.json:2 error: The key "basics" appears twice',
  ],
  [
    "a YAML key twice",
    { "resume.yaml": "basics:\n  name: A\n  name: B" },
    'resume.yaml:3 error: The key "name" appears twice, here and on line 2',
  ],
  [
    "one key in two spellings",
    { "resume.yaml": "basics:\n  name: A\n  Name: B" },
    'resume.yaml:3 error: basics.Name: This is the same key as "name"',
  ],
  [
    "two resumes in a file",
    { "resume.yaml": "basics: {name: A}\n---\nbasics: {name: B}" },
    "A second YAML document",
  ],
  [
    "two resume files",
    { "resume.json": { basics }, "resume.yaml": { basics } },
    "The folder also has resume.yaml.",
  ],
  [
    "Latin-1",
    { "resume.json": Buffer.from('{"basics": {"name": "José"}}', "latin1") },
    "Save it again as UTF-8",
  ],
  ["a PDF that is none", { "resume.pdf": "<html>" }, "This is not a PDF."],
  [
    "a resume over 2 MB",
    { "resume.json": " ".repeat(2 * 1024 * 1024 + 1) },
    "larger than the limit of 2 MB",
  ],
  ["runaway JSON", { "resume.json": "[".repeat(100_000) }, "nested more than 32 deep"],
  ["runaway YAML", { "resume.yaml": "[".repeat(100_000) }, "nested more than 32 deep"],
  ["too many values", { "resume.json": `[${"1,".repeat(60_000)}1]` }, "more than 50,000 values"],
  ["runaway aliases", { "resume.yaml": aliases }, "The aliases repeat too much."],
  ["an alias inside its anchor", { "hompy.yaml": "quote: &a [*a]" }, "nested more than 32 deep"],
  [
    "a missing wallpaper",
    { "hompy.yaml": "\nwallpaper: sea.png" },
    'hompy.yaml:2 error: wallpaper: There is no file "sea.png"',
  ],
  ["a path that climbs out", { "hompy.yaml": "wallpaper: ../sea.png" }, "outside the site folder"],
  [
    "a path from the root that climbs out",
    { "hompy.yaml": "wallpaper: /../sea.png" },
    "outside the site folder",
  ],
  [
    "a path elsewhere on the machine",
    { "hompy.yaml": "wallpaper: /etc/hosts" },
    'There is no file "/etc/hosts" in the site folder',
  ],
  [
    "a name that fits two files",
    { "hompy.yaml": "wallpaper: sea.png", "Sea.png": "a", "SEA.png": "b" },
    "could be SEA.png or Sea.png",
  ],
])("%s is refused by its cause", async (_, files, message) => {
  const result = await load(files);
  expect(problemsOf(result).join("\n")).toContain(message);
  expect(result.content).toBeUndefined();
});

test("a symbolic link that leads out of the folder is refused", async () => {
  const folder = folderWith({ "resume.json": { basics }, "hompy.yaml": "wallpaper: sea.png" });
  symlinkSync(join(folderWith({ secret: "x" }), "secret"), join(folder, "sea.png"));
  expect(problemsOf(await loadSite(folder))).toEqual([
    expect.stringContaining("outside the site folder"),
  ]);
});

test("no folder, or no resume", async () => {
  expect(problemsOf(await loadSite(join(folderWith(), "nope")))).toEqual([
    ".: error: There is no such folder.",
  ]);
  expect(problemsOf(await loadSite(folderWith()))).toEqual([
    expect.stringContaining("has no resume"),
  ]);
});
