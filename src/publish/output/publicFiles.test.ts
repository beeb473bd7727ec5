import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../test/building";
import { problemsOf } from "../../../test/content";
import { folderWith, removeFolders } from "../../../test/folders";
import { runHompy } from "../../../test/hompy";
import { loadSite } from "../../content/loadSite";

afterAll(removeFolders);

test("files are published as they are, but for dot files and links that lead out", async () => {
  const names = [
    "CNAME",
    ".nojekyll",
    ".well-known/a.txt",
    "talk/index.html",
    ".env",
    ".git/config",
    "talk/.DS_Store",
  ];
  const folder = siteFolder(
    "publicFiles: public",
    Object.fromEntries(names.map((name) => [`public/${name}`, name])),
  );
  const links = {
    "same.txt": "CNAME",
    "cv.json": "../resume.json",
    "env.txt": ".env",
    up: "..",
    out: folderWith(),
  };
  for (const [name, target] of Object.entries(links))
    symlinkSync(target, join(folder, "public", name));
  const { files, text, problems } = await publish(folder);
  const own = [...files.values()].filter(({ isVerbatim }) => isVerbatim);
  expect(own.map(({ path }) => [path, text(path)])).toEqual([
    [".nojekyll", ".nojekyll"],
    [".well-known/a.txt", ".well-known/a.txt"],
    ["CNAME", "CNAME"],
    ["same.txt", "CNAME"],
    ["talk/index.html", "talk/index.html"],
  ]);
  expect(problems).toEqual([
    expect.stringContaining("4 files: public/cv.json, public/env.txt, public/out, public/up"),
  ]);
});

test("a file in the place of one of Hompy's is an error", async () => {
  const clashing = [
    "404.html",
    "Resume.PDF",
    "api/visits",
    "healthz",
    "home",
    "index.html",
    "portfolio.html",
    "sitemap.xml/a",
  ];
  const files = Object.fromEntries(
    [...clashing, "portfolio/talk.pdf", "static/own.css"].map((name) => [`public/${name}`, ""]),
  );
  const { problems } = await publish(
    siteFolder("publicFiles: public\nurl: https://example.org", files),
  );
  expect(problems.map((problem) => problem.split(": error: This would take the place")[0])).toEqual(
    clashing.map((name) => `public/${name}`),
  );
});

test.each([
  ["publicFiles: .", {}, "is the site folder itself"],
  ["publicFiles: ..", {}, "There is no folder"],
  ["publicFiles: a\ndiary: a", { "a/2020-01-01-b.md": "" }, 'is or holds "a"'],
  ["publicFiles: a\nalbum: a/photos", { "a/photos/.keep": "" }, 'is or holds "a/photos"'],
  ["publicFiles: a/b\nalbum: a", { "a/b/.keep": "" }, "inside the album"],
  ["publicFiles: .hompy", { ".hompy/a": "" }, "where Hompy keeps"],
  ["publicFiles: out/a", { "out/a/b": "" }, "where Hompy keeps"],
  ["publicFiles: a", { "a/data/hompy.db": "" }, "holds a site's data"],
  ["publicFiles: a", { "a/old/.hompy-build": "" }, "holds an earlier build"],
])("%j is refused", async (settings, files, message) => {
  const result = await loadSite(siteFolder(settings, files));
  expect(problemsOf(result)).toEqual([expect.stringMatching(/^hompy.yaml:1 error: publicFiles/)]);
  expect(problemsOf(result)[0]).toContain(message);
});

test.each([
  ["build", "--out"],
  ["start", "--data"],
])("`hompy %s %s` refuses a folder inside the public one", (command, flag) => {
  const folder = siteFolder("publicFiles: public", { "public/CNAME": "" });
  const { status, stderr } = runHompy([command, folder, flag, join(folder, "public/new")]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('"public" overlaps "public/new"')]);
});

test("folders of drafts and private files are withheld, and so are links into them", async () => {
  const folders = ["Private", "_drafts", "draft", "talks/drafts"];
  const names = [...folders.map((name) => `${name}/a.txt`), "private.txt", "drafting/a.txt"];
  const files = Object.fromEntries(names.map((name) => [`public/${name}`, ""]));
  const folder = siteFolder("publicFiles: public", files);
  symlinkSync("Private/a.txt", join(folder, "public/link.txt"));
  const { content, diagnostics } = await loadSite(folder);
  expect(content.files.public.map(({ path }) => path)).toEqual(["drafting/a.txt", "private.txt"]);
  expect(diagnostics.filter(({ isWithheld }) => isWithheld).map(({ file }) => file)).toEqual(
    folders.map((name) => `public/${name}`),
  );
});

test.each(["b722be9", "a2f1e22"])("a backup of release %s is refused under any name", (release) => {
  const data = folderWith({ "hompy.db": readFileSync(`test/releases/${release}/data/hompy.db`) });
  const folder = siteFolder("publicFiles: public", { "public/CNAME": "" });
  expect(
    runHompy(["backup", join(folder, "public/notes.bin"), folder, "--data", data]).status,
  ).toBe(0);
  const { status, stderr } = runHompy(["build", folder, "--out", folderWith()]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('"public/notes.bin" is a Hompy database'),
  ]);
});

test("another SQLite database is published", async () => {
  const folder = siteFolder("publicFiles: public", { "public/CNAME": "" });
  const database = new Database(join(folder, "public/site.db"));
  database.exec("CREATE TABLE visit_days (day TEXT); CREATE TABLE guestbook (name TEXT)");
  database.close();
  expect((await publish(folder)).text("site.db")).toContain("visit_days");
});
