import { crc32 } from "node:zlib";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../test/building";
import { png } from "../../../test/documents";
import { removeFolders } from "../../../test/folders";

afterAll(removeFolders);

/** 400×2,048 px, so there is one copy to encode. Each frame changes one pixel. */
function recording(frames) {
  const frame = (index) => `21f904040a0000002c00000000010001000002024${index % 2 ? "c" : "4"}0100`;
  const all = Array.from({ length: frames }, (_, index) => frame(index)).join("");
  return Buffer.from(`47494638396190010008800000000000ffffff${all}3b`, "hex");
}

async function published(name, bytes) {
  const { files, problems } = await publish(
    siteFolder("album: photos", { [`photos/${name}`]: bytes }),
  );
  const smallest = [...files.values()].find(({ path }) => path.startsWith("static/pictures/"));
  return { ...(await sharp(smallest.bytes).metadata()), problems };
}

test("a GIF with more pixels in all its frames than sharp allows by default still moves", async () => {
  const gif = recording(330);
  await expect(sharp(gif, { animated: true }).metadata()).rejects.toThrow("pixel limit");
  const { pages, problems } = await published("a.gif", gif);
  expect([pages > 1, problems]).toEqual([true, []]);
});

test("past the limit, a GIF is its first frame, and a warning gives the limit", async () => {
  const { pages, problems } = await published("a.gif", recording(1300));
  expect(pages).toBeUndefined();
  expect(problems).toEqual([expect.stringMatching(/does not move.* 1300 frames.* limit is 1220/)]);
});

test("an animated PNG is its first frame, with a warning", async () => {
  const [still, control] = [await png(), Buffer.from("\0\0\0\bacTL\0\0\0\x02\0\0\0\0....")];
  control.writeUInt32BE(crc32(control.subarray(4, 16)), 16);
  const apng = Buffer.concat([still.subarray(0, 33), control, still.subarray(33)]);
  const { problems } = await published("a.png", apng);
  expect(problems).toEqual([expect.stringMatching(/does not move.* animated PNG to WebP/)]);
});
