import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { extractText } from "unpdf";
import { afterAll, expect, test } from "vitest";
import { filesIn, folderWith, removeFolders } from "../../../test/folders";
import { runHompy } from "../../../test/hompy";
import { LINKEDIN, REACTIVE, RENDER_CV, zipOf } from "../../../test/imports";

afterAll(removeFolders);

const PIN = ["--hompy", "https://git.example.com/hompy.git#v1"];
const read = (...path) => readFileSync(join(...path), "utf8");
const zip = await zipOf(LINKEDIN);

test.each([
  ["Export.zip.zip", zip],
  ["mine.json", REACTIVE],
  ["Mine_CV.yaml", RENDER_CV],
])("%s becomes a site with its facts and none of its secrets", async (name, content) => {
  const args = ["init", "--from", join(folderWith({ [name]: content }), name), ...PIN];
  const cwd = folderWith();
  const first = runHompy(args, { cwd });
  expect(first).toMatchObject({ status: 0, stderr: "" });
  expect(first.stdout).toMatch(/Wrote resume.yaml.*Imported from.*Left out.*npm run dev/s);
  const again = runHompy(args, { cwd });
  expect([again.status, again.stdout.includes("Wrote")]).toEqual([0, false]);

  expect(runHompy(["build"], { cwd })).toMatchObject({ status: 0, stderr: "" });
  const pdf = new Uint8Array(readFileSync(join(cwd, "out/resume.pdf")));
  const { text } = await extractText(pdf, { mergePages: true });
  for (const shown of [text, read(cwd, "out/portfolio/profile/index.html")]) {
    expect(shown).toMatch(/Inès Marsh.*Crumb.*miche/s);
  }
  expect(first.stdout + text).not.toContain("SECRET");
  expect(filesIn(cwd).filter((path) => read(path).includes("SECRET"))).toEqual([]);
});

/** Runs the command that `check` prints, through a shell. */
function followAdvice(cwd) {
  const { status, stdout } = runHompy(["check"], { cwd });
  expect(status).toBe(1);
  const [, args] = /run `hompy (.*)` in this folder/.exec(stdout);
  const command = `"${process.execPath}" "${resolve("bin/hompy.js")}" ${args} "${PIN.join('" "')}"`;
  return spawnSync(command, { cwd, shell: true, encoding: "utf8" });
}

test.each([
  ["resume.json", JSON.stringify(REACTIVE), "reactive-resume.json"],
  ["Resume.yaml", RENDER_CV, "rendercv-2.yaml"],
  ["Inès's $CV (1).yaml", RENDER_CV, "Inès's $CV (1).yaml"],
  ["My export.zip", zip, "My export.zip"],
])("the command for %s in the folder works, and loses nothing", (name, content, kept) => {
  const cwd = folderWith({ [name]: content, "rendercv.yaml": "mine" });
  expect(followAdvice(cwd).stdout).toContain(`${kept} is still in the site folder`);
  expect(readFileSync(join(cwd, kept))).toEqual(Buffer.from(content));
  expect(read(cwd, "rendercv.yaml")).toBe("mine");
  expect(read(cwd, ".gitignore")).toContain(`\n/${kept}\n`);
  expect(read(cwd, "resume.yaml")).toContain("name: Inès Marsh");
  expect(runHompy(["check"], { cwd }).status).toBe(0);
});

test("an export that was unpacked into the site folder is imported, and kept from git", () => {
  const cwd = folderWith(LINKEDIN);
  expect(followAdvice(cwd).stdout).toContain("The export is still in the site folder");
  expect(read(cwd, ".gitignore")).toContain("/*.csv");
});

test.each([
  ["cut.zip", zip.subarray(0, 300), "damaged or cut short"],
  ["cv.docx", "PK", "This Word file is damaged"],
  ["cv.json", { name: "Ada", meta: { format: "FRESH@0.6.0" } }, "This is a FRESH resume"],
  ["Positions.csv", LINKEDIN["Positions.csv"], "no Profile.csv"],
  ["resume.yaml", "cv:\n  sections: {}", "with no name in it"],
  ["me.png", "picture", "--from takes a PDF"],
])("--from refuses %s, and leaves the folder as it was", (name, content, cause) => {
  const cwd = folderWith({ [name]: content });
  const { status, stderr } = runHompy(["init", "--from", name], { cwd });
  expect(stderr).toMatch(new RegExp(`^hompy: ${name}: .*${cause}.*Nothing was written.\n$`));
  expect([status, readdirSync(cwd)]).toEqual([1, [name]]);
});

test("a resume that was edited since is not imported over", () => {
  const cwd = folderWith({ "resume.yaml": "basics: { name: Edited }", "cv.yaml": RENDER_CV });
  expect(runHompy(["init", "--from", "cv.yaml"], { cwd }).stderr).toContain("is another resume");
  expect(read(cwd, "resume.yaml")).toContain("Edited");
});

test("a source's escape codes do not reach the terminal", () => {
  const cv = { name: "Ada", sections: { "\u001b[2J\u202eTalks": [{ bullet: "One" }] } };
  const cwd = folderWith({ "cv.json": { cv } });
  const { stdout } = runHompy(["init", "--from", "cv.json", ...PIN], { cwd });
  expect(stdout).toContain('your own: "\uFFFD[2J\uFFFDTalks"');
});

test.each([
  [{ cv: { name: "가람" }, locale: { language: "korean" } }, true],
  [{ ...REACTIVE, metadata: { template: "onyx", page: { locale: "ko-KR" } } }, true],
  [{ ...REACTIVE, metadata: { template: "onyx", page: { locale: "sv-SE" } } }, false],
])("a Korean source makes a Korean site, case %#", (source, isKorean) => {
  const cwd = folderWith({ "cv.json": source });
  expect(runHompy(["init", "--from", "cv.json", ...PIN], { cwd }).status).toBe(0);
  expect(/^language: ko$/m.test(read(cwd, "hompy.yaml"))).toBe(isKorean);
});
