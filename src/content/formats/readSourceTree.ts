import { readFile, stat } from "node:fs/promises";
import { extensionOf } from "../../model/build/files";
import type { Diagnostic } from "../../model/build/problems";
import { decodeText } from "../folder/decodeText";
import { MEGABYTE } from "../folder/folder";
import { readDataTree } from "../syntax/readTree";
import type { Tree } from "../syntax/tree";

/** Above the limit for a site's resume, since an export may embed a photo. */
export const MAX_SOURCE_MEGABYTES = 10;

/** RenderCV reads a value that starts with * as Markdown, but YAML parses it as an alias. */
const LEADING_STAR = /^( *(?:- +)*(?:\w+: +)?)\*/gm;
const STAR_PLACEHOLDER = "\uE000";

function withStars(tree: Tree): Tree {
  if (typeof tree !== "object") return tree?.replaceAll(STAR_PLACEHOLDER, "*");
  if (Array.isArray(tree)) return tree.map((item) => ({ ...item, tree: withStars(item.tree) }));
  return {
    pairs: tree.pairs.map(({ key, line, tree }) => ({
      key: key.replaceAll(STAR_PLACEHOLDER, "*"),
      line,
      tree: withStars(tree),
    })),
  };
}

function parse(name: string, bytes: Uint8Array): { tree: Tree; error?: Diagnostic } {
  const diagnostics: Diagnostic[] = [];
  const parsed = readDataTree({ name, bytes }, (diagnostic) => diagnostics.push(diagnostic));
  return { tree: parsed?.tree, error: diagnostics.find(({ severity }) => severity === "error") };
}

export async function readSourceTree(path: string): Promise<{ tree: Tree; error?: Diagnostic }> {
  if ((await stat(path)).size > MAX_SOURCE_MEGABYTES * MEGABYTE) {
    const message = `This file is larger than the limit of ${MAX_SOURCE_MEGABYTES} MB.`;
    return { tree: undefined, error: { severity: "error", file: path, message } };
  }
  const bytes = await readFile(path);
  const parsed = parse(path, bytes);
  // An error without a line is about the encoding.
  if (!parsed.error?.line || extensionOf(path) === "json") return parsed;
  const text = decodeText(bytes);
  if (!/^cv:/m.test(text)) return parsed;
  const { tree, error } = parse(
    path,
    Buffer.from(text.replace(LEADING_STAR, `$1${STAR_PLACEHOLDER}`)),
  );
  return { tree: withStars(tree), error };
}
