import { afterAll, expect, test } from "vitest";
import { basics, load, problemsOf } from "../../../test/content";
import { outlineOf, png } from "../../../test/documents";
import { removeFolders } from "../../../test/folders";
import { pagesOf } from "../../model/pages/pages";
import { projectsOf } from "../../model/projects/projectPages";

afterAll(removeFolders);

async function galleryOf(projects, files = {}, settings = "writeUps: work") {
  const result = await load({
    "resume.json": { basics: { ...basics, summary: "Hire me.\n\nMore." }, projects },
    "hompy.yaml": settings,
    "work/a.png": await png(),
    ...files,
  });
  const { site } = result.draft;
  return { site, projects: projectsOf(site), problems: problemsOf(result) };
}

test("a write-up joins the project of its name or slug, or is a project of its own", async () => {
  const { site, projects, problems } = await galleryOf(
    [
      { name: "Ray Tracer", description: "Mine" },
      { name: "Shell", slug: "sh" },
      { name: "Db" },
      { name: "Profile" },
    ],
    {
      "work/ray-tracer.md":
        "---\ndescription: Theirs\ndemo: example.com/a\nrepo: ada/ray\ntags: [C]\n---\nOne",
      "work/sh/index.md": "Two",
      "work/notes.md": "# DB\n\nThree",
      "work/new.md": "---\ntitle: Brand New\ndescription: Fresh\nfeatured: true\n---\nFour",
    },
  );
  expect(problems).toEqual([]);
  expect(
    projects.map(({ title, id, path }) => [
      title,
      id,
      path && outlineOf(site.writeUps[path].document.nodes),
    ]),
  ).toEqual([
    ["Ray Tracer", "ray-tracer", "<p>One</>"],
    ["Shell", "sh", "<p>Two</>"],
    ["Db", "db", "<p>Three</>"],
    ["Profile", "profile-2", undefined],
    ["Brand New", "new", "<p>Four</>"],
  ]);
  expect(projects[0]).toMatchObject({
    text: ["Mine"],
    tags: ["C"],
    links: [
      { label: "Demo", url: "https://example.com/a" },
      { label: "Source", url: "https://github.com/ada/ray" },
    ],
  });
  expect(projects[4]).toMatchObject({ text: ["Fresh"], isFeatured: true });
  expect(pagesOf(site).find(({ path }) => path === "/portfolio/project/sh").title).toBe(
    "Shell · Ada's Portfolio",
  );
});

test("no project takes the id of the phone's row of apps", async () => {
  const { projects } = await galleryOf([{ name: "Apps", featured: true }]);
  expect(projects.map(({ id }) => id)).toEqual(["apps-2"]);
});

test("two write-ups of one project are an error", async () => {
  const { problems } = await galleryOf([{ name: "Db" }], { "work/db.md": "", "work/x.md": "# Db" });
  expect(problems).toEqual([
    expect.stringContaining("work/x.md: error: work/db.md is the write-up of the same"),
  ]);
});

test("pictures alone give a project a page, and the first is its cover", async () => {
  const pictures = ["work/a.png", { src: "https://example.org/b.png", alt: "B" }];
  const { site, projects } = await galleryOf([{ name: "A", pictures }, { name: "B" }], {}, "");
  expect(projects.map(({ path }) => path)).toEqual(["/portfolio/project/a", undefined]);
  expect(site.writeUps["/portfolio/project/a"].pictures).toEqual([
    { src: "https://example.org/b.png", alt: "B" },
  ]);
  expect(site.resume).toMatchObject({ pitch: "Hire me.", introductionStart: 1 });
  expect(site.news[0]).toMatchObject({ text: "A", path: "/portfolio/project/a" });
});

test("a resume whose pictures did not come with it builds as a list, with a warning", async () => {
  const { site, problems } = await galleryOf([{ name: "A", image: "/img/gone.png" }], {}, "");
  expect(site.features.gallery).toBeUndefined();
  expect(problems).toEqual([
    expect.stringMatching(/^resume.json:\d+ warning: There is no picture/),
  ]);
});

test("news links to a page, a file or another site, and a dead link is named", async () => {
  const news = ["/portfolio/resume/", "/resume.pdf", "example.org", "/nowhere"].map((url) => ({
    text: "[N](a.com)",
    url,
  }));
  const { site, problems } = await galleryOf([], {}, JSON.stringify({ news }));
  expect(site.news.slice(0, 3).map(({ path, text }) => [path, outlineOf(text)])).toEqual([
    ["/portfolio/resume", "N"],
    [undefined, "<a /resume.pdf>N</>"],
    [undefined, "<a https://example.org/>N</>"],
  ]);
  expect(problems).toEqual([expect.stringContaining('news[3].url: "/nowhere" is neither')]);
});

test("a link by address finds a project whose write-up has another name", async () => {
  const { site, problems } = await galleryOf([{ name: "Db" }], {
    "work/notes.md": "# Db",
    "work/a.md": "[x](/portfolio/project/db/)",
  });
  expect(outlineOf(site.writeUps["/portfolio/project/a"].document.nodes)).toBe(
    "<p><pageLink /portfolio/project/db>x</></>",
  );
  expect(problems).toEqual([]);
});
