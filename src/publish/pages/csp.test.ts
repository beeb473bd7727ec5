import { afterAll, expect, test } from "vitest";
import { loadResume, siteOf } from "../../../test/content";
import { removeFolders } from "../../../test/folders";
import { pageCsp } from "./csp";

afterAll(removeFolders);

const withPhoto = (image) => ({ basics: { name: "Ada", image } });

/** The outside origins of each directive that has any. */
async function originsOf(resume, settings) {
  const directives = pageCsp(await siteOf(resume, settings), []).split("; ");
  const rows = directives.map((one) => [one.split(" ")[0], one.match(/https?:\S+/g)]);
  return Object.fromEntries(rows.filter(([, origins]) => origins));
}

test.each([
  ["https://github.com/ada.png", "https://*.githubusercontent.com"],
  ["https://secure.gravatar.com/avatar/0a", "https://*.wp.com"],
  ["https://www.dropbox.com/s/a/me.png?raw=1", "https://*.dropboxusercontent.com"],
  ["https://ada.example/me.png", "https://www.ada.example"],
  ["http://www.ada.co.example:8080/me.png", "http://ada.co.example:8080"],
])("a photo at %s may come from %s, and nothing else may", async (image, origin) => {
  expect(await originsOf(withPhoto(image))).toEqual({
    "img-src": expect.arrayContaining([new URL(image).origin, origin]),
  });
});

test.each([
  "https://files.notgithub.com",
  "https://github.com.evil.example",
  "http://127.0.0.1:81",
])("%s brings no other origin with it", async (origin) => {
  expect(await originsOf(withPhoto(`${origin}/me.png`))).toEqual({ "img-src": [origin] });
});

test("a song's redirect is admitted for media, and the owner's origins never for scripts", async () => {
  const settings = { music: "https://archive.org/download/a/b.mp3", mediaOrigins: "cdn.example" };
  expect(await originsOf({}, settings)).toEqual({
    "img-src": ["https://cdn.example"],
    "media-src": expect.arrayContaining(["https://*.archive.org", "https://cdn.example"]),
  });
});

test("check says which redirects are admitted, and how to admit another", async () => {
  const { diagnostics } = await loadResume(withPhoto("https://github.com/ada.png"), {
    music: "https://files.ada.example/a.mp3",
  });
  const notes = diagnostics.map(({ message }) => message).filter((one) => /redirect/.test(one));
  expect(notes).toEqual([
    expect.stringMatching(/^music.*: A redirect to any other site is blocked, unless mediaOrigins/),
    expect.stringMatching(/^basics.image: .*github.com may redirect to .*githubuser.*mediaOrigins/),
  ]);
});

test("a player that draws in the page may play blobs and data, and one in a frame may not", async () => {
  const mediaOf = async (music) =>
    /media-src [^;]*/.exec(pageCsp(await siteOf({}, { music }), []))[0];
  expect(await mediaOf("ada.wistia.com/medias/abc12")).toMatch(/ blob: data:$/);
  expect(await mediaOf("youtu.be/abcDEF_12-3")).not.toMatch(/blob:|data:/);
});
