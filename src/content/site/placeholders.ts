import { type Diagnostic, snippetOf } from "../../model/build/problems";
import type { SourceFile } from "../schema/source";

const PATTERNS = [
  // Hompy's sample person, and JSON Resume's.
  /^(Sam Sample|sam-sample|Richard Hendriks|(John|Jane) Doe|Your Name)$/i,
  /^Example\b|\blorem ipsum\b/i,
  /\bexample\.(com|org|net)\b/i,
  /\b(army (sergeant|exam|ordnance)|OLD SCHOOL VIBE|Y - Freestyle|On to the next chapter)\b/i,
];

/** Reports leftover sample text, so that it does not reach a recruiter. */
export function placeholderNotes(source: SourceFile): Diagnostic[] {
  return source.texts.flatMap(({ path, text }) => {
    if (!PATTERNS.some((pattern) => pattern.test(text))) return [];
    const shown = snippetOf(text);
    return source.problem("note", path, `"${shown}" is a placeholder. Put your own in its place.`);
  });
}
