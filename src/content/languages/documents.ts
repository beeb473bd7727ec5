// Chooses which of a document's files an edition shows: post.md, or post.ko.md.

import { posix } from "node:path";
import { foldFileName } from "../../model/build/files";
import { hasErrors, type Report, withheldNote } from "../../model/build/problems";
import { memoize, memoizeText } from "../../model/memoize";
import { groupBy } from "../../model/pages/paging";
import { BLOCK_TAGS, type DocumentNode } from "../../model/text/document";
import type { DocumentSource } from "../documents/sources";
import { isTag } from "../documents/structure";
import { stemOf } from "../folder/listing";
import type { ReadingContext } from "../site/reading";
import { type Edition, isFirst, isMultilingual, splitLanguage } from "./edition";
import { fallbackNote } from "./fallbacks";
import { countryCodeHint, toLanguageTag } from "./languageTags";
import { isLanguageKey } from "./translations";

/** A translation takes all other front matter from its original, such as the date and the cover. */
const UNINHERITED_KEYS = ["title", "description", "summary", "excerpt", "subtitle", "lang"];

/** A document's language: from its file name, else its `lang` front matter, else the site's first. */
export function languageOf({ language, fields }: DocumentSource, { languages }: Edition): string {
  return language ?? toLanguageTag(fields.text("lang") ?? "") ?? languages[0];
}

function translationOf(original: DocumentSource, own: DocumentSource): DocumentSource {
  return {
    ...own,
    original,
    slug: original.slug,
    fields: own.fields.withDefaults(original.fields, UNINHERITED_KEYS),
    hiddenBy:
      own.hiddenBy ??
      (original.hiddenBy && `${original.hiddenBy}, in ${posix.basename(original.file.name)}`),
  };
}

const keyOf = (name: string, stem: string) => foldFileName(posix.join(posix.dirname(name), stem));

/** A key that a document's original and translations share. */
const documentKeyOf = (name: string, edition: Edition) =>
  keyOf(name, splitLanguage(stemOf(name), edition).stem);

/** Drops "post.de.md" if the site has no "de": as a post of its own, it could leak a draft. */
function withoutOtherLanguages(sources: DocumentSource[], edition: Edition, report: Report) {
  const known = new Set(sources.map(({ file: { name } }) => documentKeyOf(name, edition)));
  return sources.filter(({ file: { name }, language }) => {
    const [, stem = "", tag = ""] = /^(.+)\.([\w-]+)$/.exec(stemOf(name)) ?? [];
    if (language || !isLanguageKey(tag, []) || !known.has(keyOf(name, stem))) return true;
    const message = `This is left out: "${tag}" is not among the site's languages. ${countryCodeHint(tag)}`;
    report({ severity: "warning", file: name, message: message.trim() });
    return false;
  });
}

/** A document with no file in the first language appears only in the languages that it has. */
export function sourcesOfEdition(
  folder: string,
  sources: DocumentSource[],
  { edition, report, showsDrafts }: ReadingContext,
): DocumentSource[] {
  if (!isMultilingual(edition)) return sources;
  const [first] = edition.languages;
  const documents = groupBy(
    withoutOtherLanguages(sources, edition, report),
    ({ file: { name } }) => [documentKeyOf(name, edition)],
  );
  const chosen = [...documents.values()].flatMap((files) => {
    const filesIn = (wanted: string) => files.filter(({ language = first }) => language === wanted);
    const [originals, own] = [filesIn(first), filesIn(edition.language)];
    const [original] = originals;
    const versions = files.map(({ file }) => file.name);
    if (!original || isFirst(edition)) return own.map((one) => ({ ...one, versions }));
    const ready = own.filter(({ hiddenBy, body, file, problems }) => {
      const isEmpty = !body.trim() && original.body.trim() && !hasErrors(problems);
      if (hiddenBy || isEmpty) report(withheldNote(file.name, hiddenBy ?? "it has no text yet"));
      return !isEmpty && (!hiddenBy || showsDrafts);
    });
    const shown = ready.length > 0 ? ready.map((one) => translationOf(original, one)) : originals;
    return shown.map((one) => ({ ...one, versions }));
  });

  const missing = chosen
    .filter(({ hiddenBy }) => !hiddenBy)
    .map((one) => ({
      name: posix.relative(folder, one.file.name),
      language: languageOf(one, edition),
    }))
    .filter(({ language }) => language !== edition.language);
  if (missing.length > 0)
    report({ severity: "note", file: folder, message: fallbackNote("document", missing, edition) });
  return chosen;
}

/** Sets `lang` on the outermost blocks only, so a code block's button keeps the page's language. */
export function markedAs(lang: string, nodes: DocumentNode[]): DocumentNode[] {
  return markedVersionsOf(nodes)(lang);
}

/** Cached, so that an unchanged document stays the same object in `hompy dev`. */
const markedVersionsOf = memoize((nodes: DocumentNode[]) =>
  memoizeText((lang) => mark(lang, nodes)),
);

function mark(lang: string, nodes: DocumentNode[]): DocumentNode[] {
  return nodes.map((node) => {
    if (isTag(node, ...BLOCK_TAGS)) return { ...node, attributes: { ...node.attributes, lang } };
    return isTag(node, "callout", "footnotes")
      ? { ...node, children: mark(lang, node.children) }
      : node;
  });
}
