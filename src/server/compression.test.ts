import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { postText } from "../../bench/manyPosts";
import { compress, createCompressor } from "./compression";
import { prepareFile } from "./servedFile";

const served = (path, bytes) =>
  prepareFile({ path, headers: { "Content-Type": "text/html" } }, bytes);

test("a small file is at its best at once, and a page after its first request", async () => {
  const compressed = createCompressor();
  const small = Buffer.from(postText(1));
  const sent = (await compressed(served("a", small), "br")).bytes;
  expect(sent.length).toBeLessThanOrEqual(brotliCompressSync(small).length + 1);

  const bytes = Buffer.from(Array.from({ length: 12 }, (_, number) => postText(number)).join());
  const [page, best] = [served("b", bytes), await compress(bytes, "br", "best")];
  const firsts = await Promise.all([compressed(page, "br"), compressed(page, "br")]);
  expect(firsts[0]).toBe(firsts[1]);
  expect(firsts[0].bytes.length).toBeGreaterThan(best.length);
  expect(brotliDecompressSync(firsts[0].bytes)).toEqual(bytes);
  await vi.waitFor(() => expect(compressed(page, "br").bytes).toEqual(best), { timeout: 20_000 });
  expect(compressed(page, "br").headers["Content-Length"]).toBe(`${best.length}`);
});
