// Merges a translation file, such as resume.ko.yaml, over the first language's file.
import type { Report } from "../../model/build/problems";
import { isGroup, type Path, SourceFile, type SourceValue } from "../schema/source";
import { Mismatches } from "./mismatches";
import { pairEntries } from "./pairEntries";

/** A value, and its path in its source file. */
interface SourceNode {
  source: SourceFile;
  path: Path;
  value: SourceValue;
}

function inside({ source, path, value }: SourceNode, key: PropertyKey): SourceNode {
  const inner: SourceValue = typeof value === "object" ? Reflect.get(value, key) : undefined;
  return { source, path: [...path, key], value: inner };
}

const isEntryList = (value: SourceValue): value is SourceValue[] =>
  Array.isArray(value) && (value.some(isGroup) || value.every((item) => item === undefined));

const keysOf = ({ value }: SourceNode) => (isGroup(value) ? Object.keys(value) : []);

/** Groups and entries are merged key by key. A string, or a list of strings, is replaced whole. */
export function overlay(base: SourceFile, own: SourceFile, report: Report): SourceFile {
  const merged = new SourceFile(base.file);
  const texts = new Map(
    [base, own].map((source) => [
      source,
      new Map(source.texts.map((one) => [one.path.join("/"), one])),
    ]),
  );
  const textAt = ({ source, path }: SourceNode) => texts.get(source)?.get(path.join("/"));
  const mismatches = new Mismatches(base.file, own);
  const nothing: SourceNode = { source: own, path: [], value: undefined };

  function mergeEntries(
    under: SourceNode,
    over: SourceNode,
    lists: [SourceValue[], SourceValue[]],
    path: Path,
  ): SourceValue[] {
    const pairing = pairEntries(...lists);
    const { pairs } = pairing;
    const paired = new Set(pairs.values());
    const added = [...lists[1].keys()].filter((to) => !paired.has(to) && lists[1][to]);
    mismatches.addPairing(pairing, lists[0], [under.path, over.path], added);
    mismatches.addHidden(pairing, lists, [under.path, over.path]);
    const spots = [
      ...lists[0].map((_, at) => [inside(under, at), inside(over, pairs.get(at) ?? -1)] as const),
      ...added.map((to) => [nothing, inside(over, to)] as const),
    ];
    return spots.map(([entry, translated], at) => merge(entry, translated, [...path, at]));
  }

  function merge(under: SourceNode, over: SourceNode, path: Path): SourceValue {
    const shown = over.value === undefined ? under : over;
    const { source, value } = shown;
    merged.remember(path, { ...source.placeOf(shown.path), file: source.file });
    const isExtra = under.value === undefined && over.value !== undefined;
    // Report an extra entry once, not its children. UI strings need no original, so skip `words`.
    if (isExtra && path.length > 0 && path[0] !== "words") {
      mismatches.addExtra(over.path);
      return merge(over, nothing, path);
    }
    if (isGroup(value)) {
      const keys = [...new Set([...keysOf(under), ...keysOf(over)])];
      return Object.fromEntries(
        keys.map((key) => [key, merge(inside(under, key), inside(over, key), [...path, key])]),
      );
    }
    // Tagged highlights are groups, but they are still a list of texts.
    if (path.at(-1) !== "highlights" && isEntryList(under.value) && isEntryList(over.value))
      return mergeEntries(under, over, [under.value, over.value], path);
    if (Array.isArray(value))
      return value.map((_, at) => merge(inside(shown, at), nothing, [...path, at]));
    const [text, replaced] = [textAt(shown), shown === over && textAt(under)];
    if (text && replaced) mismatches.addReplaced(replaced, text);
    if (text) merged.texts.push({ ...text, path });
    return value;
  }

  const rootOf = (source: SourceFile): SourceNode => ({ source, path: [], value: source.value });
  merged.value = merge(rootOf(base), rootOf(own), []);
  for (const problem of mismatches.problems()) report(problem);
  return merged;
}
