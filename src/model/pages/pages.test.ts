import { afterAll, expect, test } from "vitest";
import { siteOf } from "../../../test/content";
import { removeFolders } from "../../../test/folders";
import { shellOf } from "../site/shell";
import { pagesOf } from "./pages";
import { canonicalPath } from "./routes";

afterAll(removeFolders);

const full = await siteOf({ work: [{ name: "Lab" }], projects: [{ name: "Lisp" }] });
const kindAt = (site, path) =>
  pagesOf(site).find((page) => page.path === canonicalPath(path))?.kind;

test.each([
  ["/", "boot"],
  ["/index.html", "boot"],
  ["/home/", "home"],
  ["/portfolio", "main"],
  ["/portfolio/project/index.html", "project"],
  ["/bluescreen", "bluescreen"],
  ["/portfolio/main", undefined],
  ["/homes", undefined],
])("%s is the page %s", (path, kind) => {
  expect(kindAt(full, path)).toBe(kind);
});

test("an empty tab has no bookmark and no address", async () => {
  const empty = await siteOf({});
  expect(shellOf(empty).tabs.map(({ label }) => label)).toEqual(["Main", "Resume"]);
  expect(kindAt(empty, "/portfolio/project")).toBeUndefined();
});

test("every section of the mobile page has the address of a tab that exists", async () => {
  const site = await siteOf({ basics: { name: "Ada", summary: "Hello" } }, "guestbook: true");
  expect(shellOf(site).sections.map(({ id, path }) => [id, path])).toEqual([
    ["greeting", "/portfolio"],
    ["profile", "/portfolio"],
    ["contact", "/portfolio/resume"],
    ["guestbook", "/portfolio/guestbook"],
  ]);
});
