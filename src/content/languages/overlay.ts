// Lays a language's own file, such as resume.ko.yaml, over the first language's.
import type { Report } from "../../model/problems";
import { isGroup, nameOf, type Path, Source, type Value } from "../schema/source";
import { pairEntries } from "./pairEntries";

/** A value, and where it stands in its own file. */
interface Spot {
  source: Source;
  path: Path;
  value: Value;
}

function inside({ source, path, value }: Spot, key: PropertyKey): Spot {
  const inner: Value = typeof value === "object" ? Reflect.get(value, key) : undefined;
  return { source, path: [...path, key], value: inner };
}

const isEntryList = (value: Value): value is Value[] =>
  Array.isArray(value) && value.every((item) => item === undefined || isGroup(item));

const keysOf = ({ value }: Spot) => (isGroup(value) ? Object.keys(value) : []);

/** Groups and entries are merged key by key. A text, or a list of texts, is replaced whole. */
export function overlay(base: Source, own: Source, report: Report): Source {
  const merged = new Source(base.file);
  const texts = new Map(
    [base, own].map((source) => [
      source,
      new Map(source.texts.map((one) => [one.path.join("/"), one])),
    ]),
  );
  const nothing: Spot = { source: own, path: [], value: undefined };

  function mergeEntries(under: Spot, over: Spot, lists: [Value[], Value[]], path: Path): Value[] {
    const { pairs, guessed } = pairEntries(...lists);
    const paired = new Set(pairs.values());
    for (const [at, to] of pairs) {
      const problem = `The lists differ in length, so this is taken for ${nameOf([...under.path, at])} of ${base.file} by its place alone. Give both the same name, url or date, or write {} for each entry that you skip.`;
      if (guessed.includes(to)) report(own.problem("warning", [...over.path, to], problem));
    }
    const added = [...lists[1].keys()].filter((to) => !paired.has(to) && lists[1][to]);
    for (const to of added) {
      const note = `This matches no entry of ${base.file}, so it is in this language alone.`;
      report(own.problem("note", [...over.path, to], note));
    }
    const spots = [
      ...lists[0].map((_, at) => [inside(under, at), inside(over, pairs.get(at) ?? -1)] as const),
      ...added.map((to) => [nothing, inside(over, to)] as const),
    ];
    return spots.map(([entry, translated], at) => merge(entry, translated, [...path, at]));
  }

  function merge(under: Spot, over: Spot, path: Path): Value {
    const shown = over.value === undefined ? under : over;
    const { source, value } = shown;
    merged.remember(path, { ...source.placeOf(shown.path), file: source.file });
    if (isGroup(value)) {
      const keys = [...new Set([...keysOf(under), ...keysOf(over)])];
      return Object.fromEntries(
        keys.map((key) => [key, merge(inside(under, key), inside(over, key), [...path, key])]),
      );
    }
    if (isEntryList(under.value) && isEntryList(over.value))
      return mergeEntries(under, over, [under.value, over.value], path);
    if (Array.isArray(value))
      return value.map((_, at) => merge(inside(shown, at), nothing, [...path, at]));
    const text = texts.get(source)?.get(shown.path.join("/"));
    if (text) merged.texts.push({ ...text, path });
    return value;
  }

  const rootOf = (source: Source): Spot => ({ source, path: [], value: source.value });
  merged.value = merge(rootOf(base), rootOf(own), []);
  return merged;
}
