// The owner's own pages, such as Now or Uses.
import { PlainError } from "../../model/build/problems";
import { shorten } from "../../model/pages/descriptions";
import { PATHS, TAB_NAMES } from "../../model/pages/routes";
import { pathUnder, slugOf, uniqueNames } from "../../model/pages/slugs";
import type { OwnPage } from "../../model/site/site";
import { KEYS } from "../documents/keys";
import { type DocumentEntry, excerptOf, type ResolvedEntry } from "../documents/readDocuments";
import { draftsLast } from "../documents/sources";
import { toBoolean } from "../schema/parts";

const MAX_PAGES = 100;
const MAX_TABS = 12;
/** Two lines of a tab. */
const MAX_TAB_LENGTH = 20;

export function checkPageCount(count: number): void {
  if (count > MAX_PAGES)
    throw new PlainError(`This has ${count} pages. The limit is ${MAX_PAGES}.`);
}

/** Leaves out a page whose URL is taken, with an error. */
export function pagePathsOf(entries: DocumentEntry[]): Map<DocumentEntry, string> {
  // A tab's path is reserved even while its feature is off, so turning it on breaks no URL.
  const owners = new Map<string, string>(
    TAB_NAMES.map((name) => [name, "one of Hompy's own tabs"]),
  );
  const unique = uniqueNames();
  const paths = new Map<DocumentEntry, string>();
  for (const entry of draftsLast(entries)) {
    const { file, slug: written } = entry.source;
    const slug = written || slugOf(entry.originalTitle) || "page";
    const owner = owners.get(slug);
    if (owner) {
      const message = `${PATHS.portfolio}/${slug} is taken by ${owner}. Rename this file, or give it another "slug" in its front matter.`;
      entry.report({ severity: "error", file: file.name, message });
    } else {
      owners.set(slug, file.name);
      paths.set(entry, pathUnder(PATHS.portfolio, unique(slug)));
    }
  }
  return paths;
}

/** `tab: true` labels the tab with the title. Any other text is the label. */
function tabLabelOf({ source, parsed }: DocumentEntry): string | undefined {
  const written = source.fields.text("tab") ?? "false";
  return { true: parsed.title, false: undefined, undefined: written }[
    `${toBoolean(written)}` as const
  ];
}

/** Sorted by `order`, then by file name. */
export function ownPagesOf(entries: (ResolvedEntry & { path: string })[]): OwnPage[] {
  const orderOf = ({ source }: ResolvedEntry) =>
    Number(source.fields.text(...KEYS.order)?.match(/^-?\d+$/) ?? Number.MAX_SAFE_INTEGER);
  let tabs = 0;
  return entries
    .toSorted((a, b) => orderOf(a) - orderOf(b))
    .map((entry) => {
      const { path, source, parsed, document, cover } = entry;
      const label = tabLabelOf(entry);
      const tab = label && shorten(label, MAX_TAB_LENGTH);
      if (tab && ++tabs > MAX_TABS) {
        const message = `Only ${MAX_TABS} pages may be tabs. Remove "tab" from this one.`;
        entry.report({ severity: "error", file: source.file.name, message });
      }
      return {
        ...{ path, title: parsed.title, lang: document.language, tab, cover, document },
        excerpt: excerptOf(entry),
        isDraft: source.hiddenBy ? true : undefined,
      };
    });
}
