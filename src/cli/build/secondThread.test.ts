import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { manyPosts } from "../../../bench/manyPosts";
import { folderWith, removeFolders, sampleWith } from "../../../test/folders";
import { runHompy, startHompy } from "../../../test/hompy";

afterAll(removeFolders);

const settings = "diary: posts\ndesktop: true\nroom: study\nlanguages: [en, ko]";
const site = sampleWith({ ...manyPosts(200), "hompy.yaml": settings });

/** The record has each file's hash. */
function recordWith(cores) {
  const [out, preload] = [folderWith(), join(folderWith(), "cores.cjs")];
  writeFileSync(
    preload,
    `require("os").availableParallelism = () => ${cores}; require("module").syncBuiltinESMExports();`,
  );
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}`, HOMPY_DATA: folderWith() };
  expect(runHompy(["build", site, "--out", out], { env })).toMatchObject({ status: 0, stderr: "" });
  return readFileSync(join(out, ".hompy-build"), "utf8");
}

test("two threads build the same bytes as one", () => {
  const alone = recordWith(1);
  expect(alone).toContain("ko/portfolio/diary/post-199/index.html");
  expect(recordWith(2)).toBe(alone);
}, 120_000);

test("a page that the server keeps on disk is compressed on request", async () => {
  const { url, stop } = await startHompy([site, "--data", folderWith()]);
  try {
    const get = (encoding) =>
      fetch(`${url}/ko/portfolio/diary/post-199`, { headers: { "accept-encoding": encoding } });
    const plain = await (await get("identity")).text();
    expect(plain).toMatch(/<article.*<\/html>\n$/s);
    for (const encoding of ["br", "gzip"]) {
      const response = await get(encoding);
      expect([response.headers.get("content-encoding"), await response.text()]).toEqual([
        encoding,
        plain,
      ]);
    }
  } finally {
    await stop();
  }
}, 120_000);
