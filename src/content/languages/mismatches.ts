// Reports where a translation file may be out of sync with the first language's file.
import type { Diagnostic } from "../../model/build/problems";
import {
  formatPath,
  isGroup,
  isHiddenEntry,
  type Path,
  type PlacedText,
  type SourceFile,
  type SourceValue,
} from "../schema/source";
import { monthCountOf } from "../text/dates";
import { someOf } from "./fallbacks";
import { type Pairing, possibleTranslationsOfHidden } from "./pairEntries";

const onlyOf = (entry: SourceValue) => (isGroup(entry) ? entry.only : undefined);

/** Collects mismatches while two files are merged. Paths refer to the translation file. */
export class Mismatches {
  private readonly warnings: Diagnostic[] = [];
  private readonly ordered: Path[] = [];
  private readonly extra: Path[] = [];
  private readonly differing: Path[] = [];

  constructor(
    private readonly baseFile: string,
    private readonly own: SourceFile,
  ) {}

  addExtra(path: Path): void {
    this.extra.push(path);
  }

  addReplaced(base: PlacedText, { path, text, format }: PlacedText): void {
    const meaningOf = (written: string) => (format === "date" ? monthCountOf(written) : written);
    const isFact = format === "date" || format === "fact" || format === "link";
    if (isFact && meaningOf(text) !== meaningOf(base.text)) this.differing.push(path);
  }

  addPairing(
    { pairs, byIndex, isEven }: Pairing,
    entries: SourceValue[],
    [basePath, path]: [Path, Path],
    added: number[],
  ): void {
    const warn = (to: number, problem: string) =>
      this.warnings.push(this.own.problem("warning", [...path, to], problem));
    const hint = "Give both the same name, url or date";
    for (const [at, to] of byIndex) {
      const taken = `is taken for ${formatPath([...basePath, at])} of ${this.baseFile} by its place alone`;
      const only = onlyOf(entries[at]);
      if (isHiddenEntry(entries[at])) continue;
      if (!isEven)
        warn(
          to,
          `The lists differ in length, so this ${taken}. ${hint}, or write {} for each entry that you skip.`,
        );
      else if (only)
        warn(to, `This ${taken}, which has "only: ${only}". If that is right, write it here too.`);
    }
    if (isEven && byIndex.size > 0) this.ordered.push(path);
    const hasLoneEntry = entries.some((entry, at) => entry && !pairs.has(at));
    for (const to of hasLoneEntry ? added : [])
      warn(
        to,
        `This matches no entry of ${this.baseFile}, so it is shown beside those that are not translated. ${hint}.`,
      );
  }

  /** A hidden entry's translation would be published if it were paired with another entry, or none. */
  addHidden(
    pairing: Pairing,
    lists: [SourceValue[], SourceValue[]],
    [basePath, path]: [Path, Path],
  ): void {
    for (const [at, to] of possibleTranslationsOfHidden(pairing, lists)) {
      const hidden = `${formatPath([...basePath, at])} of ${this.baseFile}`;
      const problem = `This may be the translation of ${hidden}, which is hidden. If it is, write "hidden: true" here too. If not, add the hidden entry to this list, under its original name.`;
      this.warnings.push(this.own.problem("error", [...path, to], problem));
    }
  }

  problems(): Diagnostic[] {
    const notes: [Path[], string][] = [
      [this.extra, `Not in ${this.baseFile}, and so in this language alone`],
      [this.differing, `Not the same as in ${this.baseFile}`],
      [this.ordered, `Matched with ${this.baseFile} by their order, so keep it the same in both`],
    ];
    const named = notes.flatMap(([paths, what]): Diagnostic[] => {
      const message = `${what}: ${someOf(paths.map(formatPath))}.`;
      return paths[0] ? [{ severity: "note", ...this.own.namedAt(paths[0]), message }] : [];
    });
    return [...this.warnings, ...named];
  }
}
