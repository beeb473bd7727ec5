import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { folderWith, removeFolders } from "../../../test/folders";
import { runHompy } from "../../../test/hompy";
import { toSiteUrl } from "../../content/text/links";
import { pagesUrlOf } from "./pagesUrl";
import { parseRepository } from "./repository";

afterAll(removeFolders);

const OWNER = "[user]\nname = Ada\nemail = ada@example.com\n";

/** A site, and a local bare repository that git takes for ada/site on GitHub. */
function setUp(settings = "pagesRepository: ada/site", files = {}) {
  const [remote, scratch] = [folderWith(), folderWith()];
  const home = folderWith({ ignore: "*.pdf\n" });
  const config = `${OWNER}[core]\nautocrlf = true\nexcludesFile = ${home}/ignore
[protocol]\nallow = never\n[protocol "file"]\nallow = always
[url "${pathToFileURL(remote)}"]\ninsteadOf = https://github.com/ada/site.git\n`;
  writeFileSync(join(home, "config"), config);
  const env = { GIT_CONFIG_GLOBAL: join(home, "config"), TMPDIR: scratch };
  const options = { env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" };
  const gitIn = (cwd, ...args) => execFileSync("git", args, { ...options, cwd });
  const git = (...args) => gitIn(remote, ...args);
  git("init", "--bare");
  const site = folderWith({
    "resume.json": { basics: { name: "Ada" } },
    "hompy.yaml": settings,
    ...files,
  });
  return {
    site,
    remote,
    scratch,
    git,
    deploy: (args = [], more = {}) =>
      runHompy(["deploy-pages", site, ...args], { env: { ...env, ...more } }),
    commitByHand(name, text) {
      const clone = folderWith({ [name]: text });
      gitIn(clone, "init");
      if (git("branch")) gitIn(clone, "pull", remote, "gh-pages");
      gitIn(clone, "add", name);
      gitIn(clone, "commit", "-m", "By hand");
      gitIn(clone, "push", remote, "HEAD:refs/heads/gh-pages");
    },
  };
}

test("only the built files are pushed, as one commit that replaces the last", () => {
  const settings = "pagesRepository: ada/site\ndiary: posts\npublicFiles: public";
  const { site, scratch, git, deploy } = setUp(settings, {
    "posts/regret.md": "---\ndate: 2020-01-01\n---\nRegrettable",
    "posts/plan.md": "---\ndraft: true\n---\nUnannounced",
    "public/lines.txt": "a\r\nb\r\n",
    "out/stray.txt": "Unannounced",
  });
  const everything = () =>
    git("log", "--all", "--patch", "--text", "--", "*.html", "*.txt", "*.md");
  expect(deploy()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("will be at https://ada.github.io/site/"),
  });
  const names = git("ls-tree", "--name-only", "gh-pages").split("\n");
  expect(names).toEqual(expect.arrayContaining([".nojekyll", ".hompy-build", "resume.pdf"]));
  expect(names.filter((name) => /^(hompy\.yaml|resume\.json|posts|out)$/.test(name))).toEqual([]);
  expect(git("show", "gh-pages:portfolio/index.html")).toContain('src="/site/static/');
  expect(git("show", "gh-pages:lines.txt")).toBe("a\r\nb\r\n");
  expect(everything()).toContain("Regrettable");
  expect(everything()).not.toContain("Unannounced");

  writeFileSync(join(site, "posts/regret.md"), "---\ndraft: true\n---\nRegrettable");
  // As in a git hook of the repository with the sources.
  expect(deploy([], { GIT_DIR: site, GIT_INDEX_FILE: join(site, "index") }).status).toBe(0);
  expect(git("log", "--all", "--format=%an %ae %cn %ce %ad", "--date=format:%z")).toBe(
    "Hompy hompy@invalid Hompy hompy@invalid +0000\n",
  );
  expect(everything()).not.toContain("Regrettable");
  expect(readdirSync(site)).not.toContain("index");
  expect(readdirSync(scratch)).toEqual([]);
});

const refusal = (text) => ({ status: 1, stderr: expect.stringContaining(text) });

test("a branch that Hompy did not make is kept", () => {
  const { git, deploy, commitByHand } = setUp();
  commitByHand("index.html", "My old site");
  expect(deploy()).toMatchObject(refusal("that Hompy did not make"));
  expect(git("show", "gh-pages:index.html")).toBe("My old site");
});

test("neither a custom domain nor a file that was added by hand is lost", () => {
  const { remote, git, deploy, commitByHand } = setUp();
  deploy();
  commitByHand("CNAME", "ada.example");
  expect(deploy()).toMatchObject(refusal('Set "url: https://ada.example/"'));
  expect(deploy(["--url", "https://ada.example/"]).status).toBe(0);
  expect(deploy(["--url", "https://ada.example/", "--repository", remote]).status).toBe(0);
  expect(git("show", "gh-pages:CNAME")).toBe("ada.example\n");
  commitByHand("talk.txt", "Slides");
  expect(deploy(["--url", "https://ada.example/"])).toMatchObject(refusal("by hand: talk.txt."));
});

test("each failure is named, and pushes nothing", () => {
  const { site, remote, git, deploy } = setUp("", {});
  const to = (repository, env) => deploy([`--repository=${repository}`], env);
  expect(deploy()).toMatchObject(refusal("No repository is named"));
  expect(to("--help-me")).toMatchObject(refusal("is not a repository"));
  expect(to(remote, { PATH: folderWith() })).toMatchObject(refusal("needs git"));
  expect(to(join(remote, "missing"))).toMatchObject(refusal("cannot be read"));
  const hook = join(remote, "hooks/pre-receive");
  writeFileSync(hook, "#!/bin/sh\necho Protected >&2\nexit 1\n");
  chmodSync(hook, 0o755);
  expect(to(remote).stderr).toMatch(/was refused.*\nremote: Protected/);
  writeFileSync(join(site, "resume.json"), "{");
  expect(to(remote)).toMatchObject(refusal("The site was not built."));
  expect(git("branch")).toBe("");
});

const urlOf = (repository, url) =>
  pagesUrlOf(parseRepository(repository, "."), url && toSiteUrl(url));

test.each([
  ["Ada/ada.GitHub.io", undefined, "https://ada.github.io/", undefined],
  ["git@github.com:Ada/My.Site.git", undefined, "https://ada.github.io/My.Site/", undefined],
  ["https://github.com/ada/site/", "ada.example", "https://ada.example/", "ada.example"],
  ["ada/site", "ada.example/site", "https://ada.example/site/", undefined],
  ["https://git.example/ada/site", undefined, undefined, undefined],
])("%s with the url %s is served at %s", (repository, written, url, domain) => {
  const found = urlOf(repository, written);
  expect([found.site?.url, found.domain]).toEqual([url, domain]);
});

test.each(["ada.github.io", "bob.github.io/site", "ada.example/me", "a.b.workers.dev"])(
  "a project's pages cannot be at %s",
  (url) => expect(() => urlOf("ada/site", url)).toThrow("https://ada.github.io/site/"),
);

test("a token in the repository's URL is not shown", () => {
  const { label } = parseRepository("https://ada:token@github.com/ada/site.git", ".");
  expect(label).toBe("https://github.com/ada/site.git");
});
