import { Document, isMap, isScalar, visit } from "yaml";
import { guessNote, type ResumeDraft, SECTIONS } from "./draft";
import { writeWithHighlights } from "./text/writeText";

const UNPLACED_NOTE =
  "These lines of the source were not placed, or only in part. A comment is never published.";
const WIDTH = 100;
/** Length limits that leave room within `WIDTH` for the indentation and a key. */
const LONGEST_INLINE = 92;
const LONGEST_INLINE_LIST = 75;

/** Keys that a portfolio wants but an export seldom has. They are written as commented examples. */
const EXAMPLE_KEYS = {
  image: "me.jpg",
  phone: "your number",
};

/** Recursively removes blank strings, and the lists and mappings that this leaves empty. */
function pruned(value: unknown): unknown {
  if (typeof value === "string") return value.replaceAll("\u00a0", " ").trim() || undefined;
  if (typeof value !== "object" || value === null) return undefined;
  const pairs = Object.entries(value)
    .map(([key, child]) => [key, pruned(child)])
    .filter(([, child]) => child !== undefined);
  if (pairs.length === 0) return undefined;
  return Array.isArray(value) ? pairs.map(([, child]) => child) : Object.fromEntries(pairs);
}

const asComment = (lines: string[]) =>
  lines.map((line) => ` ${line.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")}`).join("\n");

export function resumeYaml(
  { basics, entries, customSections, guesses, unplaced }: ResumeDraft,
  origin: string,
): string {
  const { name, label, image, email, phone, url, location, summary } = basics;
  const profiles = entries.get("profiles");
  const resume = {
    basics: { name, label, image, email, phone, url, location, summary, profiles },
    ...Object.fromEntries(SECTIONS.map((section) => [section, entries.get(section)])),
    customSections: [...customSections].map(([title, section]) => {
      const { text: summary, highlights } = writeWithHighlights(section.text);
      return { title, summary, highlights, entries: section.entries };
    }),
  };
  // Quote strings that a YAML 1.1 parser would read as a boolean or a date.
  const document = new Document(pruned(resume), { compat: "yaml-1.1" });
  document.commentBefore = [
    ` Your resume, imported from ${origin}. From now on, edit this file.`,
    " All of it is published. The keys are JSON Resume's: https://jsonresume.org/schema",
  ].join("\n");
  const lacking = Object.entries(EXAMPLE_KEYS).filter(([key]) => !document.hasIn(["basics", key]));
  const written = document.get("basics");
  if (isMap(written) && lacking.length > 0)
    written.comment = lacking.map(([key, example]) => ` ${key}: ${example}`).join("\n");
  function markGuess(about: object, path: (string | number)[]): void {
    const [node, all] = [document.getIn(path), guesses.get(about)];
    if (isMap(node) && all) node.commentBefore = asComment(all.map(guessNote));
  }
  markGuess(basics, ["basics"]);
  for (const [section, all] of entries) {
    for (const [index, entry] of all.entries()) markGuess(entry, [section, index]);
  }
  for (const [at, section] of [...customSections.values()].entries()) {
    for (const [index, entry] of section.entries.entries()) {
      markGuess(entry, ["customSections", at, "entries", index]);
    }
  }
  if (unplaced[0])
    document.comment = asComment([UNPLACED_NOTE, ...unplaced.map((line) => `  ${line}`)]);
  visit(document, {
    Pair(index, { key }, path) {
      const isSection = path.length === 2;
      if (isSection && index !== 0 && isScalar(key)) key.spaceBefore = true;
    },
    Seq(_, list, path) {
      const pair = path.at(-1);
      const isShort = list.items.join(", ").length < LONGEST_INLINE_LIST;
      list.flow = isShort && pair !== undefined && "key" in pair && `${pair.key}` === "keywords";
    },
    Scalar(_, scalar) {
      const text = String(scalar.value);
      if (text.includes("\n")) scalar.type = "BLOCK_LITERAL";
      else if (text.length > LONGEST_INLINE && text.includes(" ")) scalar.type = "BLOCK_FOLDED";
    },
  });
  return document.toString({ lineWidth: WIDTH, flowCollectionPadding: false });
}

/** Finds the marks of guesses again. `entry` is the text of the first lines that each is about. */
export function guessesIn(yaml: string): { line: number; message: string; entry: string }[] {
  const lines = yaml.split("\n").map((line) => line.trim());
  return lines.flatMap((text, index) => {
    if (!text.startsWith("# Guessed ")) return [];
    const first = lines.findIndex((line, at) => at > index && !line.startsWith("#"));
    return { line: first + 1, message: text.slice(2), entry: lines.slice(first, first + 3).join() };
  });
}
