import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { DELUXE_SITE, filesIn, folderWith, removeFolders } from "../../../test/folders";
import { runHompy, runHompyAsync } from "../../../test/hompy";
import { pdfOf, STACKED_RESUME } from "../../../test/resumeDocuments";

afterAll(removeFolders);

const PIN = ["--hompy", "https://git.example.com/hompy.git#v1"];
const pdf = await pdfOf({ text: STACKED_RESUME });

test.each(["en", "ko"])("Hompy's own PDF and Word file in %s come back whole", async (language) => {
  const cwd = folderWith();
  const run = (...args) => runHompyAsync(args, { cwd });
  // The order of the sections is a setting, which no resume holds.
  const linesOf = (name) =>
    readFileSync(join(cwd, name), "utf8").split("\n").filter(Boolean).sort();
  await run("resume", "own.txt", DELUXE_SITE, "--language", language);
  for (const format of ["pdf", "docx"]) {
    await run("resume", `own.${format}`, DELUXE_SITE, "--language", language);
    expect((await run("init", format, "--from", `own.${format}`, ...PIN)).stdout).not.toContain(
      "Not placed",
    );
    await run("resume", `${format}.txt`, format);
    expect(linesOf(`${format}.txt`)).toEqual(linesOf("own.txt"));
  }
});

test.each(["resume.pdf", "Resume.ko.pdf"])(
  "a source called %s in the folder is not published",
  (name) => {
    const cwd = folderWith({ [name]: pdf });
    expect(runHompy(["check"], { cwd }).stdout).toContain(
      `run \`hompy init --from ${name}\` in this folder`,
    );
    const { stdout } = runHompy(["init", "--from", name, ...PIN], { cwd });
    expect(stdout).toContain("original-resume.pdf is still in the site folder");
    expect(stdout).toContain("Private: a street address; a postcode; a birth date");
    expect(readFileSync(join(cwd, ".gitignore"), "utf8")).toContain("\n/original-resume.pdf\n");

    expect(runHompy(["build"], { cwd })).toMatchObject({ status: 0, stderr: "" });
    const holding = (wanted) => filesIn(cwd).filter((path) => readFileSync(path).includes(wanted));
    expect(holding(pdf)).toEqual([join(cwd, "original-resume.pdf")]);
    expect([holding("SECRET"), stdout.includes("SECRET")]).toEqual([[], false]);
    expect(holding("Crumb Labs")).toContain(join(cwd, "out/portfolio/profile/index.html"));
  },
);

test("a file past the size limit is refused, and nothing is written", () => {
  const cwd = folderWith({ "cv.pdf": Buffer.concat([pdf, Buffer.alloc(20 * 2 ** 20)]) });
  const { status, stderr } = runHompy(["init", "--from", "cv.pdf"], { cwd });
  expect(stderr).toBe(
    "hompy: cv.pdf: It is larger than the limit of 20 MB for a resume. Nothing was written.\n",
  );
  expect([status, readdirSync(cwd)]).toEqual([1, ["cv.pdf"]]);
});
