import { execFileSync } from "node:child_process";
import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { problemsOf } from "../../../test/content";
import { folderWith, removeFolders } from "../../../test/folders";
import { startGitHub } from "../../../test/github";
import { runHompy, runHompyAsync } from "../../../test/hompy";
import { freePort, serve } from "../../../test/standIns";
import { media } from "../../../test/work";
import { loadSite } from "../../content/loadSite";
import { repositoriesOf } from "../../importers/repository/github";
import { chosenBy } from "./add";
import { addProjects } from "./addProjects";

const stops: (() => Promise<void>)[] = [];
afterEach(async () => {
  vi.unstubAllEnvs();
  for (const stop of stops.splice(0)) await stop();
});
afterAll(removeFolders);

const PNG = await sharp({ create: { width: 640, height: 400, channels: 3, background: "red" } })
  .png()
  .toBuffer();
const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const siteWith = (projects: object[] = [], files = {}) =>
  folderWith({ "resume.json": { basics: { name: "Ada" }, projects }, ...files });

function cloneWith(files: object, remote?: string) {
  const folder = join(
    folderWith(
      Object.fromEntries(Object.entries(files).map(([name, bytes]) => [join("app", name), bytes])),
    ),
    "app",
  );
  const git = (...args: string[]) => execFileSync("git", args, { cwd: folder });
  git("init", "--quiet");
  if (remote) git("remote", "add", "origin", remote);
  git("add", ".");
  return { folder, git };
}

async function gitHubWith(options: Parameters<typeof startGitHub>[0]) {
  const gitHub = await startGitHub(options);
  stops.push(gitHub.stop);
  vi.stubEnv("HOMPY_GITHUB_URL", gitHub.url);
  vi.stubEnv("GITHUB_TOKEN", options.token ?? "");
  return gitHub;
}

async function add(site: string, sources: string[], publish = false) {
  const lines: string[] = [];
  const result = await addProjects(site, sources, { publish, report: (line) => lines.push(line) });
  const loaded = await loadSite(site);
  const published = Object.keys(loaded.content?.site.writeUps ?? {}).map(
    (path) => path.split("/")[3],
  );
  return { ...result, output: lines.join("\n"), published, problems: problemsOf(loaded) };
}

describe("a clone", () => {
  test("becomes a draft, with no request and no credential", async () => {
    const { url, requests } = await gitHubWith({ repositories: [] });
    const { folder } = cloneWith(
      {
        "README.md": "Not this one",
        ".github/README.md":
          "# App\n![Shot](../shot.png) ![Up](https://github.com/user-attachments/assets/1)",
        "shot.png": PNG,
        "src/main.rs": "",
        "Cargo.toml": '[package]\ndescription = "Traces rays"\nkeywords = ["gpu"]',
      },
      "https://ada:SECRET@github.com/ada/app.git",
    );
    const site = siteWith();
    const { stdout } = await runHompyAsync(["add", folder, site], {
      env: { HOMPY_GITHUB_URL: url },
    });
    expect(stdout).toContain("It is a draft, since the repository is not known to be public.");
    expect(read(site, "projects/app.md").split("\n---\n")[0]).toBe(`---
title: App
description: Traces rays
tags: [Rust, gpu]
cover: app/shot.png
source: https://github.com/ada/app
importedFrom: github.com/ada/app
draft: true`);
    expect(stdout + read(site, "projects/app.md")).not.toContain("SECRET");
    expect(readFileSync(join(site, "projects/app/shot.png"))).toEqual(PNG);
    expect(requests).toEqual([]);
  });

  test("gives only files that git tracks, inside it", async () => {
    const names = ["ignored", "../outside", "out", "in", "untracked", "linked"];
    const { folder, git } = cloneWith({
      "README.md": names.map((name) => `![](${name}.png)`).join(" "),
      ".gitignore": "ignored.png",
      ...{ "ignored.png": PNG, "../outside.png": PNG, "tracked.png": PNG },
    });
    for (const [link, target] of Object.entries({
      out: "../outside",
      in: "ignored",
      linked: "tracked",
    }))
      symlinkSync(`${target}.png`, join(folder, `${link}.png`));
    git("add", ".");
    writeFileSync(join(folder, "untracked.png"), PNG);
    const site = siteWith();
    expect(await add(site, [folder], true)).toMatchObject({ published: ["app"], problems: [] });
    expect(readdirSync(join(site, "projects/app"))).toEqual(["linked.png"]);
    expect(read(site, "projects/app.md")).not.toContain("invalid");
  });

  test("is added once, even after its file and title change", async () => {
    const [site, { folder }] = [siteWith(), cloneWith({ "main.c": "" })];
    expect((await add(site, [folder])).output).toContain("the repository has no README");
    writeFileSync(
      join(site, "projects/app.md"),
      read(site, "projects/app.md").replace("title: app", "title: Mine"),
    );
    renameSync(join(site, "projects/app.md"), join(site, "projects/mine.md"));
    expect(await add(site, [folder])).toMatchObject({ added: 0, failure: undefined });
  });

  test.each([
    [() => join(cloneWith({ "src/a.c": "" }).folder, "src"), "is only a part of the clone"],
    [() => folderWith(), "cannot be read as a git clone"],
    [() => "https://ada:SECRET@git.example/a/b", '"https://git.example/a/b" is no folder'],
  ])("anything else is refused, and changes nothing (%#)", (source, message) => {
    const site = siteWith();
    expect(runHompy(["add", source(), site])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
    expect(readdirSync(site)).toEqual(["resume.json"]);
  });
});

describe("the site", () => {
  const repositories = [{ fullName: "ada/tiny-app", files: { "README.md": "# TinyApp\nText" } }];
  const url = "https://github.com/Ada/tiny-app/";
  const addTo = async (site: string, publish = false) => {
    await gitHubWith({ repositories });
    return add(site, ["github.com/ada/tiny-app"], publish);
  };

  test.each([
    [[{ name: "Tiny App" }], ["tiny-app"], 'It joins "Tiny App"'],
    [[{ name: "Tiny App" }, { name: "Lantern", url }], ["lantern"], 'It joins "Lantern"'],
    [[{ name: "Lantern", url, hidden: true }], [], "that project is hidden"],
    [[{ name: "Tiny App Server", hidden: true }], [], "that project is hidden"],
    [[{ name: "TinyApp" }], ["tiny-app"], 'It resembles "TinyApp"'],
  ])("with the projects %j publishes %j", async (projects, published, line) => {
    const result = await addTo(siteWith(projects), true);
    expect(result).toMatchObject({ added: 1, published, output: expect.stringContaining(line) });
  });

  test("keeps the write-up that a project has", async () => {
    const files = { "hompy.yaml": "writeUps: p", "p/lantern.md": "Mine" };
    const site = siteWith([{ name: "Lantern", url }], files);
    expect(await addTo(site)).toMatchObject({
      added: 0,
      output: expect.stringContaining("p/lantern.md"),
    });
    expect(readdirSync(join(site, "p"))).toEqual(["lantern.md"]);
  });

  test("gets a setting that names a new folder", async () => {
    const site = siteWith([], {
      "hompy.yaml": "skin: mint # Mine\r\n",
      "Projects/notes.md": "Private",
    });
    expect(await addTo(site)).toMatchObject({ published: ["tiny-app"], problems: [] });
    expect(read(site, "hompy.yaml")).toBe("skin: mint # Mine\r\nwriteUps: projects-2\r\n");
  });

  test.each([
    [{ "hompy.yaml": "writeUps: missing" }, ["tiny-app"]],
    [{ "hompy.yaml": "writeUps: p", "p/tiny-app/a.png": PNG }, ["tiny-app-2"]],
    [{ "hompy.yaml": "writeUps: p", "p/a.md": "---\npublish: true\n---" }, ["a", "tiny-app"]],
    [{ "hompy.yaml": "writeUps: p\nunmarked: private", "p/a.md": "Private" }, ["tiny-app"]],
  ])("with other files (%#) publishes the new write-up", async (files, published) => {
    expect(await addTo(siteWith([], files))).toMatchObject({ published, problems: [] });
  });

  test("with an error is left alone", async () => {
    await expect(addTo(siteWith([], { "hompy.yaml": "counter: what" }))).rejects.toThrow(
      "hompy.yaml:1",
    );
  });
});

describe("GitHub", () => {
  const numbered = (count: number) =>
    Array.from({ length: count }, (_, stars) => ({
      fullName: `ada/r${stars}`,
      stars,
      files: { "README.md": "![](a.png)", "a.png": PNG },
    }));

  test.each(["ada", "@ada", "https://github.com/ada?tab=repositories"])(
    "lists %s by stars",
    async (user) => {
      const others = [
        { fullName: "ada/fork", stars: 999, fork: true },
        { fullName: "ada/secret", private: true },
      ];
      const { requests } = await gitHubWith({ repositories: [...others, ...numbered(150)] });
      const offers = await repositoriesOf(user);
      expect(offers[0]).toEqual({ source: "github.com/ada/r149", name: "r149", stars: 149 });
      expect([offers.length, requests.length]).toEqual([150, 2]);
    },
  );

  test("names the cause of a failure", async () => {
    await gitHubWith({ repositories: [], rateLimit: 1 });
    await expect(repositoriesOf("nobody")).rejects.toThrow('GitHub has no user "nobody"');
    await expect(repositoriesOf("ada")).rejects.toThrow(/rate limit is reached, until \d\d:\d\d/);
    await gitHubWith({ repositories: [], token: "right" });
    vi.stubEnv("GITHUB_TOKEN", "wrong");
    await expect(repositoriesOf("ada")).rejects.toThrow("refuses the token");
    vi.stubEnv("HOMPY_GITHUB_URL", `http://127.0.0.1:${await freePort()}`);
    await expect(repositoriesOf("ada")).rejects.toThrow("cannot be reached (ECONNREFUSED)");
  });

  test("with no terminal, a user's top six take seven requests", async () => {
    const profile = { fullName: "ada/ada", stars: 99, description: "\x1b[2J\nHi" };
    const { url, requests } = await gitHubWith({ repositories: [profile, ...numbered(7)] });
    const cwd = siteWith();
    const { stdout } = await runHompyAsync(["add", "github.com/ada"], {
      cwd,
      env: { HOMPY_GITHUB_URL: url },
    });
    expect(stdout).toContain(
      "hompy add github.com/ada/ada  # 99 stars · [2J Hi\n  hompy add github.com/ada/r0",
    );
    expect(stdout).toContain("Added 6 projects");
    expect(requests.filter(({ isApi }) => isApi)).toHaveLength(7);
  });

  test.each([
    ["", "abc"],
    ["3, 1", "ca"],
    ["2 - 3", "bc"],
    ["4", undefined],
    ["0", undefined],
    ["3-1", undefined],
    ["x", undefined],
  ])("the answer %j chooses %j", (answer, names) => {
    const offers = [..."abc"].map((name) => ({ source: `github.com/ada/${name}`, name, stars: 0 }));
    expect(
      chosenBy(answer, offers)
        ?.map(({ name }) => name)
        .join(""),
    ).toBe(names);
  });

  test("a rate limit keeps what was added, and the next run does not ask for that again", async () => {
    const gitHub = await gitHubWith({ repositories: numbered(3), rateLimit: 3 });
    const [site, sources] = [siteWith(), [0, 1, 2].map((at) => `github.com/ada/r${at}`)];
    const first = await add(site, sources);
    expect(first).toMatchObject({ added: 1, published: ["r0"], problems: [] });
    expect(first.failure).toContain("Still to add: github.com/ada/r1, github.com/ada/r2.");
    expect(readdirSync(join(site, "projects"))).toEqual(["r0", "r0.md"]);
    gitHub.remaining = 4;
    expect(await add(site, sources)).toMatchObject({ added: 2, failure: undefined });
  });

  test("a missing repository stops no other, and a renamed one is added once", async () => {
    await gitHubWith({ repositories: [{ fullName: "ada/new", formerName: "ada/old" }] });
    const sources = [
      "github.com/ada/none",
      "git@github.com:ada/new.git",
      "github.com/ada/old/tree/main",
    ];
    expect(await add(siteWith(), sources)).toMatchObject({
      published: ["new"],
      failure: expect.stringMatching(/^GitHub has no repository ada\/none[^\n]*$/),
    });
  });

  test("a private repository is a draft, and the token goes only to the API", async () => {
    const seen: unknown[] = [];
    const bucket = await serve(({ headers }, response) => {
      seen.push(headers.authorization);
      response.end(media("screen.webm"));
    });
    stops.push(bucket.close);
    const foreign = bucket.url.replace("127.0.0.1", "localhost");
    const assets = "/user-attachments/assets";
    const readme = `![](a.png) ![](${foreign}/b.png)\n\nhttps://github.com${assets}/clip\n\nhttps://github.com${assets}/away`;
    const { requests } = await gitHubWith({
      repositories: [
        { fullName: "ada/app", private: true, files: { "README.md": readme, "a.png": PNG } },
      ],
      attachments: { [`${assets}/clip`]: bucket.url, [`${assets}/away`]: foreign },
      token: "SECRET",
    });
    const site = siteWith();
    const { published, output } = await add(site, ["github.com/ada/app"]);
    expect(published).toEqual([]);
    expect(output).toContain("away was not copied: it leads to localhost");
    expect(readdirSync(join(site, "projects/app"))).toEqual(["a.png", "clip.webm"]);
    expect(seen).toEqual([undefined]);
    expect(requests.filter(({ isApi, authorization }) => isApi !== Boolean(authorization))).toEqual(
      [],
    );
  });

  test("a download that fails midway leaves nothing of its repository", async () => {
    const files = {
      "README.md": "![](a.png) ![](https://user-images.githubusercontent.com/1/b.png)",
      "a.png": PNG,
    };
    const attachments = { "/1/b.png": `http://127.0.0.1:${await freePort()}` };
    await gitHubWith({ repositories: [{ fullName: "ada/app", files }], attachments });
    const site = siteWith();
    expect((await add(site, ["github.com/ada/app"])).failure).toContain("cannot be reached");
    expect(existsSync(join(site, "projects"))).toBe(false);
  });
});
