import { FieldMap } from "../../content/syntax/fieldMap";
import { pairsOf, type Tree } from "../../content/syntax/tree";
import type { ResumeDraft, SectionKey } from "../draft";
import { keepUnlessHidden } from "../hidden";
import { addItem, type CvItem } from "../items";
import {
  addTitledItems,
  addTitledText,
  keywordsOf,
  noteMove,
  sectionForTitle,
  withoutPrivate,
} from "../sectionTitles";
import { fromMarkdown } from "../text/fromMarkdown";
import { linksIn, plainTextOf, type RichLine } from "../text/lines";
import { printedFields } from "./printedFields";
import { listItem, readEntry } from "./readEntry";

const ENTRY_KEYS = ["institution", "company", "title", "name", "label"];

/** YAML parses the text entry `Status: open to work` as a mapping. */
const isSentence = (tree: Tree) =>
  pairsOf(tree).length === 1 && typeof pairsOf(tree)[0]?.tree === "string";

/** A text, bullet or numbered entry. */
function linesOf(tree: Tree, index: number, all: Tree[]): RichLine[] {
  if (typeof tree === "string") return fromMarkdown(tree);
  const entry = new FieldMap(tree);
  const number = entry.has("number") ? index + 1 : all.length - index;
  const text = entry.text("bullet", "number", "reversed_number");
  if (text) return listItem(text, entry.has("bullet") ? "-" : `${number}.`);
  const [only] = pairsOf(tree);
  return only && isSentence(tree) ? fromMarkdown(`${only.key}: ${only.tree}`) : [];
}

/** One-line entries under such a title are tags. Any other type says only how an entry looks. */
function tagSectionOf(entry: FieldMap, title: string): SectionKey | undefined {
  const titled = sectionForTitle(title);
  const isTags = titled === "skills" || titled === "languages" || titled === "interests";
  return isTags && entry.has("details") ? titled : undefined;
}

/** A one-line entry's details are tags, a language's level or a certificate's issuer. */
function withDetails({ text = [], ...item }: CvItem, section: string | undefined): CvItem {
  const details = text
    .map(({ nodes }) => plainTextOf(nodes))
    .join(" ")
    .trim();
  const url = item.url ?? text.flatMap(({ nodes }) => linksIn(nodes))[0];
  if (section === "languages" || section === "certificates") {
    return { ...item, url, subtitle: details };
  }
  const isTags = section === "skills" || section === "interests";
  return isTags ? { ...item, url, keywords: keywordsOf(details) } : { ...item, text };
}

interface CvContext {
  design: FieldMap;
  /** Whether the section's paragraphs may serve as the summary. */
  isOpening: boolean;
}

export function addSection(
  draft: ResumeDraft,
  title: string,
  all: Tree[],
  context: CvContext,
): void {
  const trees = all.filter(
    (tree) => isSentence(tree) || keepUnlessHidden(draft, new FieldMap(tree), "an entry"),
  );
  const isEntry = (tree: Tree) => new FieldMap(tree).has(...ENTRY_KEYS);
  const texts = trees.filter((tree) => !isEntry(tree)).map(linesOf);
  const unknown = texts.filter((lines) => lines.length === 0).length;
  if (unknown > 0) draft.leaveOut("noPlace", "an entry of no known type", unknown);
  addTitledText(draft, title, texts.flat(), context.isOpening && typeof trees[0] === "string");

  const entries = trees.filter(isEntry).map((tree) => new FieldMap(tree));
  const titled: CvItem[] = [];
  const labelOf = (entry: FieldMap) => (entry.has("details") && entry.text("label", "name")) || "";
  for (const entry of withoutPrivate(draft, entries, labelOf)) {
    const section = tagSectionOf(entry, title);
    const read = readEntry(printedFields(draft, entry, context.design));
    const item = entry.has("details") ? withDetails(read, sectionForTitle(title)) : read;
    if (section) {
      addItem(draft, section, item);
      noteMove(draft, title, section);
    } else titled.push(item);
  }
  addTitledItems(draft, title, titled);
}
