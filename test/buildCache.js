// Preloaded into every `hompy start` of a test run. Its build takes seconds, and most tests start
// the same few sites, so the build process answers from a cache when it has seen the same input.
// Everything else is real, and each distinct site is really built once in each run.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join, relative } from "node:path";
import { deserialize, serialize } from "node:v8";
import zlib from "node:zlib";

function cacheFileOf({ directory, override, hasOwnerPage }) {
  const hash = createHash("sha256").update(
    JSON.stringify([process.argv[1], override, hasOwnerPage]),
  );
  const paths = readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)))
    .filter((path) => !/^(\.hompy|node_modules)\b/.test(path));
  for (const path of paths.sort()) hash.update(path).update(readFileSync(join(directory, path)));
  return join(process.env.TEST_BUILD_CACHE, hash.digest("hex"));
}

/** Lets the real build run, and keeps its result unless it printed a problem. */
function record(request, file) {
  const send = process.send.bind(process);
  process.send = (built) => {
    if (file && !process.stderr.bytesWritten && !built.spool) {
      writeFileSync(`${file}.${process.pid}`, serialize(built));
      renameSync(`${file}.${process.pid}`, file);
    }
    return send(built);
  };
  process.on("newListener", (event, listener) => {
    if (event === "message") setImmediate(listener, request);
  });
}

/** Brotli's best quality keeps a core busy, and matters only where bytes are counted. */
function compressQuickly() {
  const { brotliCompress, constants } = zlib;
  const params = { [constants.BROTLI_PARAM_QUALITY]: 4 };
  zlib.brotliCompress = (bytes, _, done) => brotliCompress(bytes, { params }, done);
  syncBuiltinESMExports();
}

if (!process.env.TEST_WEIGHS_BYTES) compressQuickly();

if (process.argv[1]?.endsWith("builder.js")) {
  const [request] = await once(process, "message");
  const file = existsSync(request.directory) && cacheFileOf(request);
  if (file && existsSync(file)) {
    process.send(deserialize(readFileSync(file)));
    await once(process, "disconnect");
    process.exit();
  }
  record(request, file);
}
