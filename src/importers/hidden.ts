import { isShowingFlag, verdictOf } from "../content/privacy/resumeFlags";
import type { FieldMap } from "../content/syntax/fieldMap";
import { isFilled, type Pair } from "../content/syntax/tree";
import { PlainError, snippetOf } from "../model/build/problems";
import type { ResumeDraft } from "./draft";

/** An ambiguous flag also hides. Nothing is lost: the report lists it, and the source is kept. */
export function isHidden(fields: FieldMap): boolean {
  fields.skip(...fields.pairs.filter(isShowingFlag).map(({ key }) => key));
  return fields.pairs.some(verdictOf);
}

/** Throws on a misindented hiding flag, which would leave its entry public. */
export function refuseStrayFlags(pairs: Pair[]): void {
  const flag = pairs.find(verdictOf);
  if (!flag) return;
  const fix = "Line it up with the keys of its entry, or remove it.";
  throw new PlainError(`Line ${flag.line}: "${snippetOf(flag.key)}" is in no entry. ${fix}`);
}

/** `what` describes a hidden item in the import report. */
export function withoutHidden(draft: ResumeDraft, all: FieldMap[], what: string): FieldMap[] {
  return all.filter((fields) => keepUnlessHidden(draft, fields, what));
}

export function keepUnlessHidden(draft: ResumeDraft, fields: FieldMap, what: string): boolean {
  if (!isHidden(fields)) return true;
  if (fields.pairs.every((pair) => verdictOf(pair) || !isFilled(pair.tree)))
    refuseStrayFlags(fields.pairs);
  draft.leaveOut("hidden", what);
  return false;
}
