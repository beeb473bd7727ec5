import { readdir, readFile, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import manifest from "../../../package.json";
import { PACKAGE_ROOT } from "../packageRoot";

async function packageFiles(): Promise<string[]> {
  const paths = ["LICENSE", "README.md", "CHANGELOG.md", "firestore.rules"];
  for (const folder of ["bin", "dist", "docs"]) {
    const names = await readdir(join(PACKAGE_ROOT, folder), { recursive: true });
    paths.push(...names.sort().map((name) => join(folder, name)));
  }
  const shipped: string[] = [];
  for (const path of paths) {
    const isPicture = path.startsWith(join("docs", "pictures"));
    if (!isPicture && (await stat(join(PACKAGE_ROOT, path))).isFile()) shipped.push(path);
  }
  return shipped;
}

/**
 * Packs the running Hompy as an npm tarball. `npm pack` fails on an installed copy, because npm 10
 * would run the build scripts, which are not shipped.
 */
export async function ownTarball(): Promise<Uint8Array> {
  const { scripts, devDependencies, ...installable } = manifest;
  const entries = await Promise.all(
    (await packageFiles()).map(async (path) => ({
      name: `package/${path.replaceAll(sep, "/")}`,
      data: await readFile(join(PACKAGE_ROOT, path)),
    })),
  );
  const json = { name: "package/package.json", data: JSON.stringify(installable, null, 2) };
  return gzipSync(createTar([json, ...entries], { attrs: { mode: "644", mtime: 0 } }));
}
