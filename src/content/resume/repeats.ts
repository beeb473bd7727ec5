import type { Diagnostic } from "../../model/build/problems";
import { groupBy } from "../../model/pages/paging";

const MAX_LISTED_LINES = 8;
/** A warning that occurs in fewer files than this is clearer when reported per file. */
const MIN_MERGED_FILES = 4;

const isMergeable = ({ severity, isWithheld }: Diagnostic) => severity === "warning" && !isWithheld;
const kindOf = ({ message }: Diagnostic) => message.replace(/\[\d+\]/g, "");
const byFile = (all: Diagnostic[]) => [...groupBy(all, ({ file }) => [file])];
const linesOf = (all: Diagnostic[]) => [...new Set(all.flatMap(({ line }) => line ?? []))];

function shortList(lines: number[], separator: string): string {
  const rest = lines.length > MAX_LISTED_LINES ? ["…"] : [];
  return [...lines.slice(0, MAX_LISTED_LINES), ...rest].join(separator);
}

/** Lists every file, even where line numbers are truncated, so that the owner can find each. */
function locationsOf(all: Diagnostic[]): string {
  const places = byFile(all).map(([file, own]) =>
    [file, shortList(linesOf(own), ",")].filter(Boolean).join(":"),
  );
  if (places.length > 1) return `, in ${places.length} files: ${places.join(", ")}`;
  const lines = linesOf(all);
  return lines.length > 1 ? `, on lines ${shortList(lines, ", ")}` : "";
}

/** Merges warnings that differ only in location, with a count, so that they do not bury others. */
export function withoutRepeats(diagnostics: Diagnostic[]): Diagnostic[] {
  const kinds = groupBy(diagnostics.filter(isMergeable), (one) => [kindOf(one)]);
  const groups = [...kinds.values()].flatMap((all) => {
    const files = byFile(all);
    return files.length >= MIN_MERGED_FILES ? [all] : files.map(([, own]) => own);
  });
  const byFirst = new Map(groups.map((all) => [all[0], all]));
  return diagnostics.flatMap((one) => {
    const all = isMergeable(one) ? byFirst.get(one) : [one];
    // A cached warning is the same object each time it is reported, so emit its group only once.
    byFirst.delete(one);
    if (!all || all.length === 1) return all ?? [];
    return { ...one, message: `${one.message} (${all.length} times${locationsOf(all)})` };
  });
}
