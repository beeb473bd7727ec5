import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, expect, test } from "vitest";
import { filesIn, folderWith, removeFolders } from "../../../test/folders";
import { startGitHub } from "../../../test/github";
import { runHompy, startHompy } from "../../../test/hompy";
import { LINKEDIN, REACTIVE, RENDER_CV, zipOf } from "../../../test/imports";
import { nonEmpty } from "../../../test/nonEmpty";
import { pdfOf, STACKED_RESUME } from "../../../test/resumeDocuments";
import { setupRoutes } from "../../server/editor/setupRoutes";

const pdf = await pdfOf({ text: STACKED_RESUME });
const running = [];
afterEach(() => Promise.all(running.splice(0).map((one) => one.stop())));
afterAll(removeFolders);

async function wizard({ folder = join(folderWith(), "site"), ...gitHubOptions } = {}) {
  const repositories = ["one", "two"].map((name) => ({
    fullName: `ines/${name}`,
    files: { "README.md": name },
  }));
  const gitHub = await startGitHub({ repositories, ...gitHubOptions });
  const temporary = folderWith();
  const env = { HOMPY_GITHUB_URL: gitHub.url, TMPDIR: temporary };
  const server = await startHompy([folder], { command: "setup", env });
  running.push(gitHub, server);
  async function ask(
    path,
    body = "{}",
    headers = { origin: server.url, "sec-fetch-site": "same-origin" },
  ) {
    const response = await fetch(`${server.url}/api/${path}`, {
      headers,
      ...(body && { method: "POST", body }),
    });
    return { status: response.status, ...(await response.json()) };
  }
  return { folder, temporary, ask, gitHub, server };
}

test("no route of the wizard answers another origin", async () => {
  const { ask, folder } = await wizard();
  expect((await ask("setup/import?name=cv.pdf", pdf)).status).toBe(200);
  for (const { method, path } of nonEmpty(setupRoutes({}))) {
    const foreign = { origin: "http://127.0.0.1:1", "sec-fetch-site": "same-site" };
    expect(
      (await ask(path.slice("/api/".length), method === "POST" ? "{}" : null, foreign)).status,
    ).toBe(403);
  }
  expect(existsSync(folder)).toBe(false);
});

test("only a resume, the settings and a picture with a plain name can be put into the folder", async () => {
  const { ask } = await wizard();
  const save = JSON.stringify({ base: null, text: "x" });
  for (const file of ["../resume.yaml", "package.json", ".env"]) {
    expect((await ask(`save?file=${file}`, save)).status).toBe(403);
  }
  for (const file of ["../me.png", "a/me.png", ".me.png", "run.js"]) {
    expect((await ask(`upload?file=${file}`, "x")).status).toBe(403);
  }
  // A folder is a source for `hompy add`, but not one that the wizard offered.
  expect((await ask("setup/choose", JSON.stringify({ picked: ["."] }))).picked).toEqual([]);
});

test("every kind of resume is read, and leaves nothing on the disk", async () => {
  const { ask, folder, temporary } = await wizard();
  const sources = {
    ...{ "../cv.pdf": pdf, "Export.zip": await zipOf(LINKEDIN), "cv.yaml": RENDER_CV },
    ...{ "mine.json": JSON.stringify(REACTIVE), "cv.json": '{"basics": {"name": "Inès Marsh"}}' },
  };
  for (const [name, bytes] of Object.entries(sources)) {
    expect((await ask(`setup/import?name=${name}`, bytes)).source.name).toBe(name);
    const { text } = await ask(`read?file=resume.${name === "cv.json" ? "json" : "yaml"}`, null);
    expect([text.includes("Inès Marsh"), text.includes("SECRET")]).toEqual([true, false]);
  }
  // The resume before it is gone, and a file that is refused changes nothing.
  expect((await ask("setup/import?name=cv.pdf", "%PDF-")).error).toMatch(
    /^cv.pdf: This PDF is damaged/,
  );
  expect((await ask("site", null)).names).toEqual(["hompy.yaml", "resume.json"]);
  expect([existsSync(folder), readdirSync(temporary)]).toEqual([false, []]);
});

test("Finish waits for a site that builds, and two presses make one site", async () => {
  const { ask, folder, server } = await wizard();
  await ask("setup/blank");
  expect((await ask("setup/finish")).error).toMatch(/cannot be built yet.*name/s);
  expect(existsSync(folder)).toBe(false);
  await ask("setup/import?name=cv.pdf", pdf);
  const [first, second] = await Promise.all([ask("setup/finish"), ask("setup/finish")]);
  expect(second.result).toEqual(first.result);
  expect(server.output().match(/^Editor: /gm)).toHaveLength(1);
  expect(runHompy(["check", folder]).status).toBe(0);
  expect((await ask("setup/blank")).error).toContain("Go on in the editor");
});

test("a rate limit at Finish keeps the site, and the projects so far", async () => {
  const { ask, folder } = await wizard({ rateLimit: 2 });
  await ask("setup/import?name=cv.pdf", pdf);
  await ask("setup/repositories?user=ines");
  const { result } = await ask("setup/finish");
  expect(result.failure).toContain("Still to add: github.com/ines/two");
  expect(readdirSync(join(folder, "projects"))).toEqual(["one.md"]);
  expect((await fetch(result.editorUrl)).status).toBe(200);
});

test.each([true, false])(
  "the PDF is the site's download only if that was chosen: %s",
  async (publishesSource) => {
    const { ask, folder } = await wizard({ folder: folderWith({ "resume.pdf": pdf }) });
    await ask("setup/import?name=resume.pdf", pdf);
    await ask("setup/choose", JSON.stringify({ publishesSource }));
    await ask("setup/finish");
    expect(runHompy(["build"], { cwd: folder }).status).toBe(0);
    const published = filesIn(join(folder, "out")).filter((path) => readFileSync(path).equals(pdf));
    expect(published).toEqual(publishesSource ? [join(folder, "out/resume.pdf")] : []);
    expect(readFileSync(join(folder, "original-resume.pdf"))).toEqual(pdf);
  },
);

test("a folder with a resume gets its editor, and one with only settings is refused", async () => {
  const { server } = await wizard({
    folder: folderWith({ "resume.yaml": "basics: { name: Ada }" }),
  });
  expect(server.output()).toMatch(/has a resume already.*Editor: /s);
  const { status, stderr } = runHompy(["setup", folderWith({ "hompy.yaml": "" })]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("has a hompy.yaml already")]);
});
