import { truncateSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../test/building";
import { basics } from "../../../test/content";
import { blogOf, outlineOf, png } from "../../../test/documents";
import { removeFolders } from "../../../test/folders";
import { filesWith, media } from "../../../test/work";

afterAll(removeFolders);

const PAGE = "portfolio/diary/a/index.html";
const postSite = (markdown, files = {}) =>
  siteFolder("diary: posts", { "posts/2024-01-01-a.md": markdown, ...files });
const embedPaths = ({ files }) => [...files.keys()].filter((path) => path.includes("/embeds/"));

test.each([
  ["phone.mov", "mp4", "0 0 90 160"],
  ["screen.webm", "webm", "0 0 160 90"],
])(
  "%s is published without its metadata or its name, in reserved space",
  async (name, type, box) => {
    expect(["SECRET", "48.8584"].every((text) => media(name).includes(text))).toBe(true);
    const folder = postSite(`![Clip](SECRET-${name})`, { [`posts/SECRET-${name}`]: media(name) });
    const [built, again] = [await publish(folder), await publish(folder)];
    expect([built.problems, filesWith(built, "SECRET"), filesWith(built, "48.8584")]).toEqual([
      [],
      [],
      [],
    ]);
    expect(embedPaths(built)).toEqual([expect.stringMatching(`video-.{8}\\.${type}$`)]);
    expect(embedPaths(again)).toEqual(embedPaths(built));
    expect(built.text(PAGE)).toContain(`<svg viewBox="${box}"`);
    expect(built.text(PAGE)).toMatch(/<video [^>]*preload="none" controls/);
  },
);

test("a codec that browsers lack, a broken file and a missing one are named", async () => {
  const whole = await publish(postSite("![](a.mov)", { "posts/a.mov": media("phone.mov") }));
  const indexed = whole.files.get(embedPaths(whole)[0]).bytes;
  const files = {
    "posts/hevc.mp4": media("hevc.mp4"),
    "posts/mpeg4.mp4": media("mpeg4.mp4"),
    "posts/text.mp4": "not a video",
    "posts/half.mp4": Buffer.from(indexed.subarray(0, indexed.length / 2)),
    "posts/huge.mp4": "",
  };
  const names = ["hevc", "mpeg4", "text", "half", "huge", "gone"];
  const folder = postSite(names.map((name) => `![Of ${name}](${name}.mp4)`).join("\n"), files);
  truncateSync(join(folder, "posts/huge.mp4"), 101 * 1024 ** 2);
  const built = await publish(folder);
  expect(built.problems.sort()).toEqual(
    [
      /:1 warning: .*HEVC \(H.265\), which some browsers do not play.*ffmpeg/,
      /:2 warning: .*left out: its codec is mp4v/,
      /:3 warning: .*cannot be read as a video/,
      /:4 warning: .*its end is missing/,
      /:5 warning: .*limit of 100 MB/,
      /:6 warning: There is no file "gone.mp4"/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(embedPaths(built)).toHaveLength(1);
  expect(built.text(PAGE)).toMatch(/Of mpeg4/);
});

const YOUTUBE = "https://www.youtube.com/watch?v=a1B2c3D4e5F";

test.each([
  [
    "plain",
    '<video title="T"><source src="a.ogv"><source src="a.webm"></video>',
    "<embed video>T</>",
  ],
  ["plain", "[![T](a.png)](a.webm)", "<embed video>T</>"],
  [
    "plain",
    "[![T](a.webm)](https://a.example/)",
    "<embed video>T</><a https://a.example/>https://a.example/</>",
  ],
  ["plain", "![T](https://youtu.be/a1B2c3D4e5F)", `<embed video ${YOUTUBE}>T</>`],
  [
    "plain",
    '<iframe title="T" src="//www.youtube.com/embed/a1B2c3D4e5F"></iframe>',
    `<embed video ${YOUTUBE}>T</>`,
  ],
  [
    "plain",
    "https://youtu.be/a1B2c3D4e5F",
    "<a https://youtu.be/a1B2c3D4e5F>https://youtu.be/a1B2c3D4e5F</>",
  ],
  ["obsidian", "![[a.webm|T]]", "<embed video>T</>"],
  ["hugo", '{{< youtube id="a1B2c3D4e5F" title="T" >}}', `<embed video ${YOUTUBE}>T</>`],
  ["hugo", '{{< video src="a.webm" title="T" >}}', "<embed video>T</>"],
])("under %s, %s", async (engine, markdown, body) => {
  const files = { "2024-01-01-a.md": markdown, "a.webm": "x", "a.png": await png() };
  const { posts, problems } = await blogOf(engine, files);
  expect([outlineOf(posts[0].document.nodes), problems]).toEqual([`<p>${body}</>`, []]);
});

test("a link in a sentence leads to the clean copy, and a played public video is cleaned too", async () => {
  const built = await publish(
    siteFolder("diary: posts\npublicFiles: public", {
      "posts/2024-01-01-a.md": "See [the clip](a.webm) and ![](/b.mov).",
      "posts/a.webm": media("screen.webm"),
      "public/b.mov": media("phone.mov"),
    }),
  );
  expect(built.text(PAGE)).toMatch(
    /See <a href="\/static\/embeds\/video-.{8}\.webm"[^>]*>the clip/,
  );
  expect([built.files.has("b.mov"), filesWith(built, "SECRET")]).toEqual([true, []]);
});

test("the CSP admits only the providers and hosts that are named", async () => {
  const built = await publish(
    postSite("![](https://vimeo.com/12/ab) ![](https://cdn.a.example/a.mp4)"),
  );
  const csp = built.files.get(PAGE).headers["Content-Security-Policy"];
  expect(csp).toContain("frame-src 'self' https://player.vimeo.com;");
  expect(csp).toContain("media-src 'self' https://cdn.a.example;");
  expect(csp).toContain("script-src 'self';");
});

test("the videos of drafts and hidden projects are not published", async () => {
  const built = await publish(
    siteFolder("diary: posts\npublicFiles: public", {
      "resume.json": { basics, projects: [{ name: "A", hidden: true, video: "/b.mov" }] },
      "posts/2024-01-01-c.md": "---\ndraft: true\n---\n![](/c.mkv)",
      "posts/2024-01-01-a.md": "![](drafts/a.mov)",
      "posts/2024-01-01-b.md": "---\ndraft: true\n---\n![](a.mov)",
      ...Object.fromEntries(
        ["posts/a.mov", "posts/drafts/a.mov", "public/b.mov", "public/c.mkv"].map((name) => [
          name,
          media("phone.mov"),
        ]),
      ),
    }),
  );
  expect(filesWith(built, "ftyp").filter((path) => !path.endsWith(".avif"))).toEqual([]);
  expect(built.problems).toContainEqual(expect.stringMatching(/drafts\/a.mov" is not published/));
});
