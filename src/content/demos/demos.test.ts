import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../test/building";
import { basics } from "../../../test/content";
import { removeFolders } from "../../../test/folders";
import { demoFiles, filesWith } from "../../../test/work";
import { whyPublished } from "../applications/outputFile";
import { loadSite } from "../loadSite";

afterAll(removeFolders);

const folderOf = (projects, files = {}, settings = "") =>
  siteFolder(settings, { "resume.json": { basics, projects }, ...files });
const demoPaths = ({ files }) => [...files.keys()].filter((path) => path.startsWith("apps/"));

test("a demo's folder is published as it is, by the rules of public files", async () => {
  const files = {
    "d/index.html": "<p>Hi",
    "d/.env": "SECRET",
    "d/private/a.js": "SECRET",
    "d/a b.js": "",
  };
  const built = await publish(folderOf([{ name: "My Dial", app: "./D/index.html" }], files));
  expect(demoPaths(built)).toEqual(["apps/my-dial/a b.js", "apps/my-dial/index.html"]);
  expect([built.text("apps/my-dial/index.html"), filesWith(built, "SECRET")]).toEqual([
    "<p>Hi",
    [],
  ]);
  expect(built.text("portfolio/project/my-dial/index.html")).toContain('href="/apps/my-dial/"');
});

test("a write-up names a demo beside itself, whose HTML is no misplaced document", async () => {
  const files = {
    "work/dial/index.md": "---\napp: demo\n---\nText",
    ...demoFiles("work/dial/demo"),
  };
  const built = await publish(folderOf([], files, "writeUps: work"));
  expect([built.problems, demoPaths(built).length]).toEqual([[], 5]);
});

test.each([
  ["gone", {}, /warning: app: There is no folder "gone"/],
  ["../", {}, /warning: app: There is no folder/],
  [".", { "index.html": "" }, /error: .*is the site folder itself/],
  ["d", { "d/main.js": "" }, /error: .*"d" has no index.html/],
  [
    "d",
    { "d/index.html": "", "d/package.json": "{}", "d/src/a.ts": "" },
    /error: .*source.*"d\/dist"/,
  ],
  ["applications", { "applications/a.yaml": "{}" }, /error: .*would publish your applications/],
  [
    "work/a",
    { "work/a/index.html": "", "work/a/index.md": "Hi" },
    /error: .*holds "work\/a\/index.md"/,
  ],
  ["http://a.example/", {}, /error: .*not an https URL/],
])("app: %s is refused", async (app, files, problem) => {
  const built = await publish(
    folderOf([{ name: "A", app }], { "work/.keep": "", ...files }, "writeUps: work"),
  );
  expect([built.problems, demoPaths(built)]).toEqual([[expect.stringMatching(problem)], []]);
});

test("the thirteenth demo is refused", async () => {
  const projects = Array.from({ length: 13 }, (_, at) => ({
    name: `P${at}`,
    app: "https://a.example/",
  }));
  expect((await publish(folderOf(projects))).problems).toEqual([
    expect.stringMatching(/12 apps at most/),
  ]);
});

test("root-relative URLs are named with their fix, but a script's routes are not", async () => {
  const { problems } = await publish(
    folderOf([{ name: "A", app: "d" }], {
      "d/index.html":
        '<a href="/portfolio">a</a>\n<script src="/assets/a.js"></script><img src="//a.example/a.png">',
      "d/assets/a.js": 'go("/settings"); fetch(`/data.json?v=1`)',
      "d/assets/fine.js": 'go("/settings"); fetch("../data.json")',
      "d/data.json": "1",
    }),
  );
  expect(problems).toEqual([
    expect.stringMatching(/^d\/assets\/a.js:1 warning: .* find "\/data.json\?v=1": /),
    expect.stringMatching(/^d\/index.html:2 warning: .* find "\/assets\/a.js": .*--base=\.\//),
  ]);
});

test("a withheld project's demo is not published, even from the public files", async () => {
  const built = await publish(
    folderOf(
      [
        { name: "A", app: "a", hidden: true },
        { name: "B", app: "public/b", only: "pdf" },
      ],
      {
        "work/c.md": "---\ndraft: true\napp: public/c\n---",
        ...Object.fromEntries(
          ["a", "public/b", "public/c"].map((one) => [`${one}/index.html`, "SECRET"]),
        ),
      },
      "writeUps: work\npublicFiles: public",
    ),
  );
  expect(filesWith(built, "SECRET")).toEqual([]);
});

test("a public file in a demo's place is an error", async () => {
  const files = { "d/index.html": "", "public/apps/a/index.html": "" };
  const { problems } = await publish(
    folderOf([{ name: "A", app: "d" }], files, "publicFiles: public"),
  );
  expect(problems).toEqual([expect.stringMatching(/error: .*take the place of d\/index.html/)]);
});

test("a tailored resume may not be written into a demo or the pages", async () => {
  const folder = folderOf(
    [{ name: "A", app: "d" }],
    { "d/index.html": "", "pages/a.md": "" },
    "pages: pages",
  );
  const { loaded } = await loadSite(folder, { isResumeOnly: true });
  const reasons = ["d/cv.pdf", "pages/cv.md", "cv.pdf"].map((name) =>
    whyPublished(join(folder, name), loaded),
  );
  expect(reasons).toEqual([
    expect.stringContaining('"app"'),
    expect.stringContaining('"pages"'),
    undefined,
  ]);
});
