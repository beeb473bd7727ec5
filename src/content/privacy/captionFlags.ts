// The hiding flags in an album's captions file, as in `me.jpg: { hidden: true }`.
import { posix } from "node:path";
import type { ListedFile } from "../../model/build/files";
import { type Report, snippetOf } from "../../model/build/problems";
import { type Pair, pairsOf, type Tree } from "../syntax/tree";
import { hidingFlag, isFalse, isFlagKey, isTrue, pairInLine } from "./flags";

/** A caption such as "Draft: first sketch" is not a flag, so the value must be a boolean. */
function flagInCaption(text: string): string | undefined {
  return text.split(/[,\n]/).find((part) => {
    const [key, value] = pairInLine(part.trim()) ?? ["", ""];
    return (isTrue(value) || isFalse(value)) && hidingFlag(key, value);
  });
}

function flagInPair({ key, tree }: Pair): string | undefined {
  if (typeof tree === "string") return hidingFlag(key, tree) && `${key}: ${tree}`;
  // `{ hidden }`, `hide: [a.jpg]` and `{ hidden:true }` are ambiguous, so count them as flags.
  return isFlagKey(key) ? key : flagInCaption(key);
}

/** The first flag at any depth, as it is written. */
function flagIn(tree: Tree): string | undefined {
  if (typeof tree === "string") return flagInCaption(tree);
  const found = Array.isArray(tree)
    ? tree.map((item) => flagIn(item.tree))
    : pairsOf(tree).map((pair) => flagInPair(pair) ?? flagIn(pair.tree));
  return found.find(Boolean);
}

/**
 * The images that a captions file hides, or its whole folder for a top-level flag.
 * A flag that matches no image is an error, since the intended image would be published.
 */
export function flagsInCaptions(
  { file, tree }: { file: string; tree: Tree },
  named: (key: string) => ListedFile[],
  report: Report,
): { name: string; reason: string; list: string; key: string }[] {
  function reject(flag: string, line: number) {
    const message = `"${snippetOf(flag)}" belongs to no picture of this folder. Write it after the picture's name, as in "me.jpg: { hidden: true }", or remove it.`;
    report({ severity: "error", file, line, message });
    return [];
  }
  const stray = pairsOf(tree).length === 0 && flagIn(tree);
  if (stray) return reject(stray, 1);

  return pairsOf(tree).flatMap((pair) => {
    const { key, line, tree: value } = pair;
    const hide = (name: string, flag: string) => {
      const reason = `"${snippetOf(flag)}" in ${posix.basename(file)}, line ${line}`;
      return { name, reason, list: file, key };
    };
    const pictures = named(key);
    // "secret.jpg" is a file name, not a misspelled flag.
    const mayBeFlag = pictures.length === 0 && !key.includes(".");
    const namesPicture = typeof value === "string" && isFlagKey(key) && named(value).length > 0;
    const ofFolder = mayBeFlag && (flagInPair(pair) ?? (namesPicture && `${key}: ${value}`));
    if (ofFolder) return hide(posix.dirname(file), ofFolder);
    const isOnlyFlag = typeof value === "string" && /^(hid(e|den)|private|draft)$/.test(value);
    const flag = isOnlyFlag ? value : flagIn(value);
    if (!flag) return [];
    return pictures.length > 0 ? pictures.map(({ name }) => hide(name, flag)) : reject(flag, line);
  });
}
