import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { version } from "../../../package.json";
import { folderWith, removeFolders } from "../../../test/folders";
import { runHompy } from "../../../test/hompy";
import { nonEmpty } from "../../../test/nonEmpty";
import { FORM_FIELDS } from "../../content/edit/form/forms";
import { upgradeSections } from "./changelog";

afterAll(removeFolders);

const OLD = "vendor/hompy-0.1.0.tgz";
const PIN = `file:vendor/hompy-${version}.tgz`;
const manifest = (pin = `file:${OLD}`) =>
  `{\r\n\t"scripts": {"x": "y"},\r\n\t"dependencies": { "hompy": "${pin}" }\r\n}`;
const site = (files = {}) =>
  folderWith({
    "resume.yaml": "basics: { name: Ada }",
    "package.json": manifest(),
    [OLD]: "old",
    ...files,
  });
const read = (...path) => readFileSync(join(...path), "utf8");
const titlesIn = (stdout) => stdout.match(/^.+(?= \(\d.*\):$)/gm) ?? [];

/** npm would reach a registry, so a stand-in records its arguments. */
function update(folder, npmStatus = 0) {
  const bin = folderWith({ npm: `#!/bin/sh\necho "$@" > npm-was-run\nexit ${npmStatus}\n` });
  chmodSync(join(bin, "npm"), 0o755);
  return runHompy(["update", folder], { env: { PATH: bin + delimiter + process.env.PATH } });
}

test.each([
  ["b722be9", ["Every site"]],
  ["a2f1e22", ["Every site", "Posts and write-ups", "The first screen"]],
])("the starter of %s gets this Hompy, and the steps that apply to it", (release, titles) => {
  const folder = site();
  cpSync(`test/releases/${release}/starter`, folder, { recursive: true });
  const { status, stdout } = update(folder);
  expect([status, titlesIn(stdout)]).toEqual([0, titles]);
  expect(stdout).toContain("npm install\n");
  expect(read(folder, "package.json")).toBe(manifest(PIN));
  expect(readdirSync(join(folder, "vendor"))).toEqual([`hompy-${version}.tgz`]);
  expect(read(folder, "resume.yaml")).toBe(read(`test/releases/${release}/starter/resume.yaml`));
  expect(existsSync(join(folder, "npm-was-run"))).toBe(false);
  expect(update(folder).stdout).toContain("The changelog has no step for this folder.");
});

test("an installed folder is installed again, and keeps the old copy until that has worked", () => {
  const folder = site({
    "node_modules/hompy/package.json": { version: "0.1.0" },
    ".github/workflows/pages.yml": "",
  });
  const failed = update(folder, 1);
  expect([failed.status, existsSync(join(folder, OLD))]).toEqual([1, true]);
  expect(failed.stderr).toContain(`To finish, run "npm install ${PIN}"`);
  expect(titlesIn(update(folder).stdout)).toEqual(["Every site", "GitHub Pages"]);
  expect(read(folder, "npm-was-run")).toBe(`install --no-audit --no-fund ${PIN}\n`);
});

test("a git pin is replaced and named without its credentials, and a folder with no package.json gets one", () => {
  const pinned = site({
    "package.json": manifest("git+https://me:SECRET@git.example.com/hompy.git#v0.1.0"),
  });
  expect(update(pinned).stdout).toContain(
    "instead of git+https://git.example.com/hompy.git#v0.1.0.",
  );
  const bare = folderWith({ "resume.json": { basics: { name: "Ada" } } });
  expect(titlesIn(update(bare).stdout)).toEqual(["Every site"]);
  expect(JSON.parse(read(bare, "package.json")).dependencies).toEqual({ hompy: PIN });
});

test.each([
  [{ "package.json": manifest("file:vendor/hompy-10.0.0.tgz") }, "has Hompy 10.0.0, and this is"],
  [{ "package.json": "{ broken" }, "package.json cannot be read"],
])("a folder with %j is refused, and left as it was", (files, cause) => {
  const folder = site(files);
  expect(update(folder)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect([read(folder, "package.json"), readdirSync(join(folder, "vendor"))]).toEqual([
    files["package.json"],
    ["hompy-0.1.0.tgz"],
  ]);
});

test("a folder with no resume is refused", () => {
  const folder = folderWith({ "package.json": "{}" });
  expect(update(folder).stderr).toContain("is not a site folder");
  expect(readdirSync(folder)).toEqual(["package.json"]);
});

test("steps come from later versions only, the oldest first", () => {
  const release = (name) =>
    `## ${name}\n### A\n<!-- update: always -->\n- Do [it](x).\n### B\n- No.\n`;
  const sections = upgradeSections(
    ["1.10.0", "1.9.0", "1.2.0"].map(release).join(""),
    "1.2.0",
    () => true,
  );
  expect(sections).toEqual(
    ["1.9.0", "1.10.0"].map((version) => ({ version, title: "A", steps: ["- Do it."] })),
  );
});

test("the changelog starts with this version, and its conditions are settings or paths", () => {
  const changelog = read("CHANGELOG.md");
  expect(/^## (.*)/m.exec(changelog)[1]).toBe(version);
  const names = [...changelog.matchAll(/<!-- update: (.+) -->/g)].flatMap(([, all]) =>
    all.split(" "),
  );
  const known = ["always", "out", ...Object.keys(FORM_FIELDS.settings.fields)];
  expect(nonEmpty(names).filter((name) => !name.startsWith(".") && !known.includes(name))).toEqual(
    [],
  );
});
