import { crc32 } from "node:zlib";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { publish, siteFolder } from "../../../test/building";
import { png } from "../../../test/documents";
import { removeFolders } from "../../../test/folders";
import { frameLimitProblem } from "./animation";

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
  return { ...(await sharp(smallest.bytes).metadata()), problems, bytes: smallest.bytes };
}

test("a short GIF becomes an animated WebP", async () => {
  const { format, pages, problems } = await published("a.gif", recording(4));
  expect([format, pages > 1, problems]).toEqual(["webp", true, []]);
});

test("a long GIF keeps every frame and its loop count, and loses its comments", async () => {
  const gif = recording(1300);
  const extras = Buffer.from("!\xFF\vNETSCAPE2.0\x03\x01\x02\0\0!\xFE\x06SECRET\0", "latin1");
  const { format, pages, loop, problems, bytes } = await published(
    "a.gif",
    Buffer.concat([gif.subarray(0, 19), extras, gif.subarray(19), Buffer.from("SECRET")]),
  );
  expect([format, pages, loop, problems]).toEqual(["gif", 1300, 3, []]);
  expect(bytes.includes("SECRET")).toBe(false);
});

test("an animated WebP's limit is given in frames", () => {
  const size = { width: 1920, height: 1080 };
  expect(frameLimitProblem(482, size)).toBeUndefined();
  expect(frameLimitProblem(483, size)).toMatch(/483 frames.* limit is 482/);
});

test("an animated PNG is its first frame, with a warning", async () => {
  const [still, control] = [await png(), Buffer.from("\0\0\0\bacTL\0\0\0\x02\0\0\0\0....")];
  control.writeUInt32BE(crc32(control.subarray(4, 16)), 16);
  const apng = Buffer.concat([still.subarray(0, 33), control, still.subarray(33)]);
  const { problems } = await published("a.png", apng);
  expect(problems).toEqual([expect.stringMatching(/does not move.* animated PNG to WebP/)]);
});
