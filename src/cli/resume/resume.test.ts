import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { DELUXE_SITE, filesIn, folderWith, removeFolders } from "../../../test/folders";
import { runHompy } from "../../../test/hompy";
import { nonEmpty } from "../../../test/nonEmpty";
import { readPdf, wordPart } from "../../../test/publishing";

afterAll(removeFolders);

const SITE = "https://ada.test/me/";
const RESUME = {
  basics: {
    name: "Ada",
    summary: "See [my notes](https://www.ada.test/me/portfolio/diary?a=1#b).",
  },
  work: [{ name: "Mill", url: "https://ada.test/mentor", for: ["zzfocus"] }],
  projects: [{ name: "Lantern" }, { name: "Pebble", url: "https://code.test/pebble" }],
};
const FILES = {
  "resume.json": RESUME,
  "hompy.yaml": `url: ${SITE}\nwriteUps: projects\ndiary: posts\npublicFiles: public\n`,
  "projects/lantern.md": "# Lantern\nGlows.",
  "posts/a.md": "# A post",
  "public/a.txt": "Public",
  "applications/ZZ Acme.yaml": "company: ZZCo\nfocus: zzfocus\nletter: Dear ZZReader",
  "applications/zzglobex.yaml": "label: ZZLabel",
};

function siteWith(files = {}) {
  const cwd = folderWith({ ...FILES, ...files });
  const hompy = (...args) => runHompy(args, { cwd });
  return { cwd, hompy, read: (name) => readFileSync(join(cwd, name)) };
}

test("an application's links to the site carry its tag unseen, and the general resume's none", async () => {
  const { hompy, read } = siteWith();
  expect(hompy("resume", "a.pdf", "--for", "applications/ZZ Acme.yaml").stdout).toBe(
    "Wrote a.pdf (1 page)\n",
  );
  const { links, pages } = await readPdf(read("a.pdf"));
  expect([...new Set(links)]).toEqual([
    `${SITE}?from=zz-acme`,
    "https://www.ada.test/me/portfolio/diary?a=1&from=zz-acme#b",
    "https://ada.test/mentor",
    `${SITE}portfolio/project/lantern?from=zz-acme`,
    "https://code.test/pebble",
  ]);
  expect(pages.join()).not.toMatch(/from=|zz/i);

  for (const name of ["a.docx", "a.txt", "a.md"]) hompy("resume", name, "--for", "zz-acme");
  expect(await wordPart(read("a.docx"), "word/_rels/document.xml.rels")).toContain("?from=zz-acme");
  expect(`${read("a.txt")}${read("a.md")}`).not.toContain("from=");

  hompy("resume", "general.pdf");
  hompy("build");
  expect(read("general.pdf").equals(read("out/resume.pdf"))).toBe(true);
});

test("--all writes each application, and --letter each letter", () => {
  const { hompy, read, cwd } = siteWith();
  hompy("resume", "sent/cv.txt", "--all");
  hompy("resume", "sent/cv.txt", "--all", "--letter");
  expect(readdirSync(join(cwd, "sent"))).toEqual([
    "cv-zz-acme-letter.txt",
    "cv-zz-acme.txt",
    "cv-zzglobex.txt",
  ]);
  expect(String(read("sent/cv-zz-acme-letter.txt"))).toMatch(/ZZCo\n\nDear ZZReader\n$/);
});

test.each([
  [["a.odt"], 2, "must end in .pdf, .docx, .txt or .md"],
  [["a.pdf", "--letter"], 2, "Name one with --for"],
  [["a.pdf", "--for", "zzglobx"], 1, 'The nearest is "zzglobex"'],
  [["a.pdf", "--for", "zzglobex", "--letter"], 1, "This has no letter"],
  [["a.pdf", "--language", "ko"], 1, 'not in "ko"'],
  [["a.pdf", "--for", "thai"], 1, "cannot set ไ"],
  ...[
    "resume.pdf",
    "Resume.KO.pdf",
    "public/a.pdf",
    "link/a.pdf",
    "posts/a.md",
    "out/a.pdf",
    "built/a/b.pdf",
  ].map((name) => [[name, "--for", "zzglobex"], 1, "so the site would publish it"]),
])("hompy resume %j exits %i, and writes nothing", (args, status, message) => {
  const { hompy, cwd } = siteWith({
    "applications/thai.yaml": "label: ไ",
    "built/.hompy-build": "",
  });
  symlinkSync("public", join(cwd, "link"));
  const contents = () => filesIn(cwd).map((file) => [file, String(readFileSync(file))]);
  const before = contents();
  expect(hompy("resume", ...args)).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
  expect(contents()).toEqual(before);
});

test.each(["static", "cloudflare"])(
  "a %s build has nothing of an application, even in a vault",
  (target) => {
    const { hompy, cwd } = siteWith({
      "hompy.yaml": "diary: .\ndesktop: true\ninsights: true",
      "applications/zznotes.md": "# ZZNotes",
      "applications/zzbroken.yaml": "focus: [",
    });
    symlinkSync("../applications/zznotes.md", join(cwd, "posts/linked.md"));
    const { status, stdout, stderr } = hompy("build", "--target", target);
    const built = nonEmpty(filesIn(join(cwd, "out"))).map(
      (file) => file.slice(cwd.length) + readFileSync(file),
    );
    const leak = /zz(.?acme|globex|focus|notes|broken|reader|label)/i;
    expect([status, [stdout, stderr, ...built].filter((text) => leak.test(text))]).toEqual([0, []]);
  },
);

test.each([
  "publicFiles: applications",
  "diary: Applications",
  "album: applications/old",
  "writeUps: link",
  "wallpaper: applications/old/a.png",
])("%s is refused", (setting) => {
  const { hompy, cwd } = siteWith({ "hompy.yaml": setting, "applications/old/a.png": "" });
  symlinkSync("applications", join(cwd, "link"));
  expect(hompy("build")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("would publish your applications"),
  });
  expect(existsSync(join(cwd, "out"))).toBe(false);
});

test("an application that links into the public files is refused", () => {
  const { hompy, cwd } = siteWith({ "public/b.yaml": "company: B" });
  symlinkSync("../public/b.yaml", join(cwd, "applications/b.yaml"));
  expect(hompy("build").stderr).toContain('"public" would publish your applications');
});

test("a folder of that name with no application is the owner's to publish", () => {
  const cwd = folderWith({
    "resume.json": RESUME,
    "hompy.yaml": "writeUps: applications",
    "applications/lantern.md": "# Lantern",
  });
  expect(runHompy(["build"], { cwd }).status).toBe(0);
  expect(existsSync(join(cwd, "out/portfolio/project/lantern/index.html"))).toBe(true);
});

test("check lists each application, and names a mistyped tag in the resume", () => {
  const work = [...RESUME.work, { name: "Bank", for: "zzfocsu" }];
  const { hompy } = siteWith({ "resume.json": { ...RESUME, work } });
  expect(hompy("resume", "a.txt", "--for", "zz-acme").stderr).toContain('Did you mean "zzfocus"');
  const { stdout } = hompy("check");
  expect(stdout).toContain(
    "The application zz-acme (ZZCo) has 1 page, and a letter of 1 page.\nThe application zzglobex has 1 page.\n",
  );
  expect(stdout).toMatch(/warning: work\[1\].for: .* Did you mean "zzfocus"/);
});

test("check warns while git would publish the applications, unless the owner means it", () => {
  const { hompy, cwd } = siteWith();
  const git = (...args) => execFileSync("git", args, { cwd, stdio: "ignore" });
  const ignore = (rule) => appendFileSync(join(cwd, ".gitignore"), `${rule}\n`);
  const said = () => /applications: (\w+: Git \w+)/.exec(hompy("check").stdout)?.[1];
  git("init");
  expect(said()).toBe("warning: Git does");
  ignore("/applications/");
  expect(said()).toBeUndefined();
  const write = (file) =>
    runHompy(["resume", file, "--for", "zzglobex"], { cwd: join(cwd, "applications") });
  expect(write("a.txt")).toMatchObject({ status: 0, stderr: "" });
  expect(write("../a.txt").stderr).toContain("Git does not ignore this file");
  git("add", "--force", "applications");
  expect(said()).toBe("warning: Git tracks");
  ignore("!/applications/");
  expect(said()).toBe("note: Git tracks");
});

test("the deluxe example's two applications each fit a page, with no warning", () => {
  const { stdout } = runHompy(["check", DELUXE_SITE], { env: { HOMPY_DATA: folderWith() } });
  expect(stdout).toMatch(/(The application .* has 1 page.*\n){2}\d+ notes\./);
});
