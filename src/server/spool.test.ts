import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { folderWith, removeFolders } from "../../test/folders";
import { startHompy } from "../../test/hompy";

afterAll(removeFolders);

test("a site past its share of memory is served whole and in ranges, and leaves no file", async () => {
  const video = randomBytes(17_000_000);
  const folder = folderWith({
    "resume.yaml": "basics: { name: Ada }",
    "hompy.yaml": "publicFiles: public",
    "public/talk #1 (100%).mp4": video,
  });
  const temporary = folderWith();
  const server = await startHompy([folder], { env: { TMPDIR: temporary } });
  try {
    const get = async (headers) => {
      const response = await fetch(`${server.url}/${encodeURIComponent("talk #1 (100%).mp4")}`, {
        headers,
      });
      return [
        response.status,
        response.headers.get("content-type"),
        Buffer.from(await response.arrayBuffer()),
      ];
    };
    const [status, type, whole] = await get({});
    expect([status, type, whole.equals(video)]).toEqual([200, "video/mp4", true]);
    expect(await get({ Range: "bytes=16000000-16000009" })).toEqual([
      206,
      "video/mp4",
      video.subarray(16_000_000, 16_000_010),
    ]);
    expect(readdirSync(temporary)).toEqual([]);
  } finally {
    await server.stop();
  }
  const noRoom = startHompy([folder], { env: { TMPDIR: `${temporary}/missing` } });
  await expect(noRoom).rejects.toThrow("A site this large needs room in");
}, 60_000);
