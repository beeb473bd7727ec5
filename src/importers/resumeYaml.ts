import { Document, isMap, isScalar, visit } from "yaml";
import { type ResumeDraft, SECTIONS } from "./draft";
import { writeWithHighlights } from "./text/writeText";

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

export function resumeYaml(
  { basics, entries, customSections }: ResumeDraft,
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
