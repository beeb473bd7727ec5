// Gives a translation the `for` tags of what it translates, so that an application selects the
// same facts in every language.
import type { Report } from "../../model/build/problems";
import { groupBy } from "../../model/pages/paging";
import { deepTags, ownTags } from "../resume/tags";
import { normalizeKey } from "../schema/jsonSchema";
import {
  formatPath,
  isGroup,
  isHiddenEntry,
  type Path,
  type SourceFile,
  type SourceValue,
} from "../schema/source";
import { someOf } from "./fallbacks";

/** The tags that mark fewer items than in the original. */
function lostTags(tags: string[], originals: string[]): string[] {
  const byKey = (all: string[]) => groupBy(all, (tag) => [normalizeKey(tag)]);
  const kept = byKey(tags);
  return [...byKey(originals)].flatMap(([key, all]) =>
    all.length > (kept.get(key)?.length ?? 0) ? all.slice(0, 1) : [],
  );
}

/** Changes `source.value`. Tags pass by position, unless a list's length or own tags differ. */
export function inheritTags(source: SourceFile, original: SourceFile, report: Report): void {
  const byPosition: Path[] = [];

  function inheritInList(items: SourceValue[], originals: SourceValue[], path: Path): void {
    const isInPlace = (item: SourceValue, index: number) =>
      lostTags(ownTags(originals[index]), ownTags(item)).length === 0;
    if (items.length === originals.length && items.every(isInPlace)) {
      for (const [index, item] of items.entries()) {
        const tags = ownTags(originals[index]);
        if (!tags[0] || !item || ownTags(item)[0]) continue;
        items[index] = { ...(isGroup(item) ? item : { text: item }), for: tags };
        if (items.length > 1 && !byPosition.includes(path)) byPosition.push(path);
      }
    }
    // Entries that only the translation has come last, so only a shorter list is out of step.
    const isAligned = items.length >= originals.length;
    const tagsIn = (list: SourceValue[]) =>
      list.filter((item) => !isHiddenEntry(item)).flatMap(isAligned ? ownTags : deepTags);
    const lost = lostTags(tagsIn(items), tagsIn(originals));
    if (lost.length > 0) {
      const problem = `This translation loses the original's "for" tags (${lost.join(", ")}), so an application in this language selects differently. Tag the same items here, or write as many items as the original has.`;
      report(source.problem("warning", path, problem));
    }
    for (const [index, item] of isAligned ? items.entries() : [])
      inherit(item, originals[index], [...path, index]);
  }

  function inherit(value: SourceValue, from: SourceValue, path: Path): void {
    if (isHiddenEntry(value)) return;
    if (Array.isArray(value) && Array.isArray(from)) inheritInList(value, from, path);
    if (!isGroup(value) || !isGroup(from)) return;
    for (const [key, inner] of Object.entries(value)) inherit(inner, from[key], [...path, key]);
  }

  inherit(source.value, original.value, []);
  if (!byPosition[0]) return;
  const message = `These take the original's "for" tags by their order, so keep it the same in both: ${someOf(byPosition.map(formatPath))}.`;
  report({ severity: "note", ...source.namedAt(byPosition[0]), message });
}
