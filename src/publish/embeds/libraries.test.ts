import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { siteFolder } from "../../../test/building";
import { png } from "../../../test/documents";
import { folderWith, removeFolders } from "../../../test/folders";
import { runHompy } from "../../../test/hompy";
import { media, SECRET_CAST } from "../../../test/work";

afterAll(removeFolders);

const LIBRARIES = ["remux", "emulate", "drawDiagram", "heic-decode"];

/** V8's coverage report lists every script that a process loaded. */
function librariesLoadedFor(post, files) {
  const folder = siteFolder("diary: posts\ndesktop: true", {
    "posts/2024-01-01-a.md": post,
    ...files,
  });
  const reports = folderWith();
  const env = { NODE_V8_COVERAGE: reports };
  expect(runHompy(["build", folder, "--out", folderWith()], { env }).status).toBe(0);
  const urls = readdirSync(reports).flatMap((name) =>
    JSON.parse(readFileSync(join(reports, name), "utf8")).result.map(({ url }) => url),
  );
  return LIBRARIES.filter((name) => urls.some((url) => url.includes(`/${name}`)));
}

test("a build loads a library only if the site needs it", async () => {
  const files = {
    "posts/a.png": await png(),
    "posts/a.heic": media("phone.heic"),
    "posts/a.webm": media("screen.webm"),
    "posts/a.cast": SECRET_CAST,
  };
  expect(librariesLoadedFor("![](a.png)", files)).toEqual([]);
  const all = "![](a.heic) ![](a.webm) ![](a.cast)\n```mermaid\ngraph TD; A\n```";
  expect(librariesLoadedFor(all, files)).toEqual(LIBRARIES);
}, 60_000);
