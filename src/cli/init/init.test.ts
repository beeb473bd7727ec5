import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { runWrangler } from "../../../test/cloudflare/runtime";
import { folderWith, removeFolders } from "../../../test/folders";
import { runHompy } from "../../../test/hompy";
import { nonEmpty } from "../../../test/nonEmpty";
import { findProgram } from "../../../test/programs";
import { newWorkerName } from "./workerName";

afterAll(removeFolders);

const PIN = ["--hompy", "https://git.example.com/hompy.git#v1"];
const read = (...path) => readFileSync(join(...path), "utf8");

test("the starter has only placeholders to mend, and pins a copy of Hompy", () => {
  const folder = join(folderWith(), "new", "site");
  expect(runHompy(["init", folder]).stdout).toContain("npm install\n  npm run dev");
  expect(runHompy(["check", folder]).stdout).toMatch(/\n\d+ notes. The site can be built/);
  const [tarball] = readdirSync(join(folder, "vendor"));
  expect(JSON.parse(read(folder, "package.json")).dependencies).toEqual({
    hompy: `file:vendor/${tarball}`,
  });
});

test.each([{}, { ".gitignore": "mine\n" }])("with %j, git leaves out the applications", (files) => {
  const cwd = folderWith({ ...files, "posts/applications/a.md": "Mine" });
  expect(runHompy(["init", ...PIN], { cwd }).stdout).toContain("tells where you applied");
  const git = (...args) => spawnSync("git", args, { cwd, encoding: "utf8" }).stdout;
  git("init");
  git("add", ".");
  expect(git("ls-files").match(/.*applications.*/g)).toEqual(["posts/applications/a.md"]);
});

test("the starter's application works once its keys are switched on", () => {
  const cwd = folderWith();
  runHompy(["init", ...PIN], { cwd });
  const edit = (name, from, to) =>
    writeFileSync(join(cwd, name), read(cwd, name).replace(from, to));
  edit("applications/example.yaml", /^#( (?=[a-z]+:| )|$)/gm, "");
  edit("applications/example.yaml", /.*npx.*/, "");
  edit("resume.yaml", "# - { text", "- { text");
  const { stdout } = runHompy(["check"], { cwd });
  expect(stdout).toMatch(/example \(Acme\) has 1 page, and a letter of 1 page.\n\d+ notes/);
});

test("a git URL is pinned in the form that npm reads", () => {
  const cwd = folderWith();
  runHompy(["init", ...PIN], { cwd });
  expect(read(cwd, "package.json")).toContain('"git+https://git.example.com/hompy.git#v1"');
  expect(readdirSync(cwd)).not.toContain("vendor");
});

test("no file is overwritten or given a rival, whatever its letter case", () => {
  const mine = {
    "Resume.json": "mine",
    "hompy.yml": "mine",
    "package.json": '{"dependencies": {"hompy": "mine"}}',
    ".gitignore": "mine",
    ".github/workflows/pages.yml": "mine",
  };
  const folder = folderWith(mine);
  const { status, stdout } = runHompy(["init", folder, "--workflow"]);
  expect([status, stdout.match(/^(Kept|Wrote)/gm)]).toEqual([0, Array(5).fill("Kept")]);
  for (const [name, text] of Object.entries(mine)) expect(read(folder, name)).toBe(text);
  expect(readdirSync(folder)).toHaveLength(5);
});

test("a package.json that does not name Hompy is kept, and the way to add it is given", () => {
  const cwd = folderWith({ "package.json": "{}" });
  const { stdout } = runHompy(["init"], { cwd });
  const [tarball] = readdirSync(join(cwd, "vendor"));
  expect(stdout).toContain(`npm install "file:vendor/${tarball}"\n`);
  expect(read(cwd, "package.json")).toBe("{}");
});

test("--from takes the resume as it is, with its photo, and none of the sample's facts", async () => {
  const resume = '\uFEFF{"basics": {"name": "Ada", "image": "art/me.png"}} // mine';
  const photo = sharp({ create: { width: 9, height: 9, channels: 3, background: "red" } });
  const from = folderWith({ "cv.json": resume, "art/me.png": await photo.png().toBuffer() });
  const cwd = folderWith();
  runHompy(["init", "--from", join(from, "cv.json"), ...PIN], { cwd });
  expect(read(cwd, "resume.json")).toBe(resume);
  // Both starter documents are drafts, so that no example is published beside a real resume.
  const notes = runHompy(["check"], { cwd }).stdout;
  expect(notes.match(/\S+(?=: note: This is not published)/g)).toEqual([
    "posts/first-post.md",
    "projects/example-project.md",
  ]);
  expect(notes).toContain("so the desktop has no mail app");
  expect(notes).toContain('write "music: off" to remove the player');
  expect(notes).toContain("5 notes. The site can be built.");
  runHompy(["build"], { cwd });
  expect(read(cwd, "out/portfolio/index.html")).toContain("/static/pictures/photo-");
  for (const file of ["hompy.yaml", "out/portfolio/index.html"]) {
    expect(nonEmpty(read(cwd, file))).not.toMatch(/Sample|OLD SCHOOL|Freestyle|Army|Locked In|♂/i);
  }
});

test.each([
  ["cv.json", '{"name": "Ada"}', "cv.json: error: This is not a JSON Resume"],
  ["cv.pdf", "%PDF-", "This PDF is damaged"],
])("--from refuses %s, and writes nothing", (name, text, message) => {
  const path = join(folderWith({ [name]: text }), name);
  const cwd = folderWith();
  const { status, stderr } = runHompy(["init", "--from", path], { cwd });
  expect(stderr).toContain(message);
  expect(stderr).toContain(path);
  expect([status, readdirSync(cwd)]).toEqual([1, []]);
});

test("--from does not displace another resume", () => {
  const from = folderWith({ "cv.json": { basics: { name: "Ada" } } });
  const cwd = folderWith({ "resume.yaml": "mine" });
  const { status, stderr } = runHompy(["init", "--from", join(from, "cv.json")], { cwd });
  expect(stderr).toContain("resume.yaml is another resume, and is kept.");
  expect([status, readdirSync(cwd)]).toEqual([1, ["resume.yaml"]]);
});

const actionlint = findProgram("actionlint");

test.skipIf(!actionlint).each([
  ["workflow", "pages"],
  ["cloudflare", "cloudflare"],
])("--%s has a workflow that passes actionlint", (flag, host) => {
  const cwd = folderWith();
  runHompy(["init", `--${flag}`, ...PIN], { cwd });
  const lint = spawnSync(actionlint, [`.github/workflows/${host}.yml`], {
    cwd,
    encoding: "utf8",
  });
  expect(lint).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("--cloudflare has a deploy script that wrangler takes", () => {
  const cwd = folderWith();
  expect(runHompy(["init", "--cloudflare", ...PIN], { cwd }).stdout).toContain("npm run deploy");
  const { scripts, devDependencies } = JSON.parse(read(cwd, "package.json"));
  expect(devDependencies).toHaveProperty("wrangler");
  const [build, deploy] = scripts.deploy.split(" && ").map((command) => command.split(" "));
  expect([build[0], deploy[0]]).toEqual(["hompy", "wrangler"]);
  expect(runHompy(build.slice(1), { cwd })).toMatchObject({ status: 0, stderr: "" });
  expect(runWrangler([...deploy.slice(1), "--dry-run"], cwd)).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test("--cloudflare beside a package.json leaves it, and says how to add the script", () => {
  const cwd = folderWith({ "package.json": "{}" });
  const { stdout } = runHompy(["init", "--cloudflare", ...PIN], { cwd });
  expect(stdout).toContain('npm pkg set "scripts.deploy=hompy build --target cloudflare');
  expect(read(cwd, "package.json")).toBe("{}");
});

test("--pages adds a script and no workflow, and --workflow says what it exposes", () => {
  const init = (flags, files) => {
    const cwd = folderWith(files);
    const { stdout } = runHompy(["init", ...flags, ...PIN], { cwd });
    const { scripts } = JSON.parse(read(cwd, "package.json"));
    return { stdout, scripts, hasWorkflow: existsSync(join(cwd, ".github/workflows/pages.yml")) };
  };
  const scripts = { deploy: "hompy deploy-pages", "deploy:pages": "hompy deploy-pages" };
  expect(init(["--pages"])).toMatchObject({ scripts, hasWorkflow: false });
  expect(init(["--workflow"])).toMatchObject({
    scripts,
    hasWorkflow: true,
    stdout: expect.stringMatching(/drafts, comments.*original photos/),
  });
  expect(init(["--pages", "--cloudflare"]).scripts).toMatchObject({
    ...scripts,
    deploy: expect.stringContaining("wrangler deploy"),
  });
  const kept = init(["--pages"], { "package.json": { scripts: { deploy: "mine" } } });
  expect(kept.stdout.match(/npm pkg set .*/g)).toEqual([
    'npm pkg set "scripts.deploy:pages=hompy deploy-pages"',
  ]);
});

function workerAfterInit(folder) {
  const { stdout } = runHompy(["init", folder, "--cloudflare", ...PIN]);
  runHompy(["build", folder, "--target", "cloudflare"]);
  return { stdout, name: JSON.parse(read(folder, "out/wrangler.json")).name };
}

test("--cloudflare gives a new site a Worker of its own, once", () => {
  const folder = join(folderWith(), "_Zoé's 홈피");
  const { name, stdout } = workerAfterInit(folder);
  expect(name).toMatch(/^zoe-s-[\da-f]{4}$/);
  expect(stdout).toContain(`name is ${name}`);
  expect(workerAfterInit(folder).name).toBe(name);
  expect(newWorkerName("홈피")).toMatch(/^hompy-[\da-f]{4}$/);
  expect(newWorkerName(`${"a".repeat(39)} ${"b".repeat(99)}`)).toMatch(/^a{39}-[\da-f]{4}$/);
});

test.each([
  ["hompy.yaml", "skin: mint"],
  ["package.json", '{"devDependencies": {"wrangler": "4"}}'],
  ["built/wrangler.json", "{}"],
])("a site with %s may be deployed, so it keeps the Worker that has its data", (file, text) => {
  expect(workerAfterInit(folderWith({ [file]: text }))).toEqual({
    name: "hompy",
    stdout: expect.stringMatching(/would replace any other site.*\n +cloudflare: \{ name: /),
  });
});

test("it starts a write-up and a draft, and leaves a folder of posts that is there private", () => {
  const [fresh, used] = [folderWith(), folderWith({ "posts/2020-01-01-mine.md": "SECRET" })];
  for (const cwd of [fresh, used]) {
    runHompy(["init", ...PIN], { cwd });
    expect(runHompy(["build"], { cwd }).stderr).toBe("");
    expect(read(cwd, "out/portfolio/project/example-project/index.html")).toContain("How it works");
    expect(readdirSync(join(cwd, "out/portfolio"))).not.toContain("diary");
  }
  expect(read(fresh, "posts/first-post.md")).toMatch(/^date: \d{4}-\d\d-\d\d$/m);
  expect(readdirSync(join(used, "posts"))).toEqual(["2020-01-01-mine.md"]);
});
