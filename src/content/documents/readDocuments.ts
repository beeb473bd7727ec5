import type { BuildCache } from "../../model/build/buildCache";
import { extensionOf, foldFileName } from "../../model/build/files";
import { hasErrors, type Report, withheldNote } from "../../model/build/problems";
import type { Recording, Video } from "../../model/embeds/embed";
import { memoize } from "../../model/memoize";
import { shorten } from "../../model/pages/descriptions";
import { groupBy } from "../../model/pages/paging";
import type { Picture } from "../../model/site/picture";
import type { Document } from "../../model/text/document";
import { languageOf, markedAs } from "../languages/documents";
import { isMultilingual } from "../languages/edition";
import { stripComments } from "../privacy/comments";
import { toBoolean } from "../schema/parts";
import type { ReadingContext } from "../site/reading";
import type { FrontMatterMap } from "./fields";
import { KEYS } from "./keys";
import { type ParsedDocument, parseDocument } from "./parseDocument";
import type { createResolver } from "./references";
import { type DocumentSource, isHtml } from "./sources";
import type { Dialect } from "./syntax/syntax";

export const MAX_TAGS = 30;

export interface DocumentEntry {
  source: DocumentSource;
  parsed: ParsedDocument;
  /** The title in the site's first language. */
  originalTitle: string;
  report: Report;
}

export interface ResolvedEntry extends DocumentEntry {
  document: Document;
  description?: string;
  tags: string[];
  cover?: Picture;
  pictures: Picture[];
  video?: Video | Recording;
}

function parseSource(
  source: DocumentSource,
  lineBreaks: boolean | undefined,
  cached: BuildCache,
): ParsedDocument {
  const { file, blog, problems } = source;
  const fields = source.fields.withDefaults(blog.defaults(file.name, source.fields));
  const asksForMaths = toBoolean(fields.text("math", "mathjax", "katex", "useMath") ?? "");
  const dialect: Dialect = {
    ...blog.syntax,
    fields,
    isMdx: extensionOf(file.name) === "mdx",
    isHtml: isHtml(file.name),
    hasMaths: asksForMaths || blog.syntax.hasMaths,
    hasLineBreaks: lineBreaks ?? blog.syntax.hasLineBreaks,
  };
  const readable = hasErrors(problems) ? { ...source, body: "" } : source;
  const inputs = [dialect.hasLineBreaks, dialect.hasMaths, blog.stamp, source.name, file.stamp];
  return cached(`document ${inputs.join(" ")}`, () => parseDocument(readable, dialect));
}

/** A draft's diagnostics are reported only when drafts are shown, and never as errors. */
export function parseEntries(
  sources: DocumentSource[],
  lineBreaks: boolean | undefined,
  { cached, report, showsDrafts, onProgress }: ReadingContext,
): DocumentEntry[] {
  const parse = (source: DocumentSource) => parseSource(source, lineBreaks, cached);

  return sources.flatMap((source, index) => {
    onProgress("Documents", index + 1, sources.length);
    const { file, original, hiddenBy, problems } = source;
    if (hiddenBy) {
      report(withheldNote(file.name, hiddenBy));
      if (!showsDrafts) return [];
    }
    const parsed = parse(source);
    const own: Report = (problem) =>
      report(
        hiddenBy && problem.severity === "error" ? { ...problem, severity: "warning" } : problem,
      );
    for (const problem of [...problems, ...parsed.problems]) own(problem);
    return [
      { source, parsed, originalTitle: (original ? parse(original) : parsed).title, report: own },
    ];
  });
}

/** A string is split at commas, or at spaces if it has none and the engine and key allow that. */
function writtenTags(fields: FrontMatterMap, splitsAtSpaces: boolean): string[] {
  return [fields, fields.group("taxonomies")]
    .flatMap((group) =>
      KEYS.tags
        .filter((key) => group.has(key))
        .flatMap((key) => {
          const isSpaced = splitsAtSpaces && !/^(tag|category)$/.test(key);
          return group.split(key, isSpaced && !group.text(key)?.includes(",") ? /\s+/ : /,/);
        }),
    )
    .map((tag) => stripComments(tag).text);
}

const tagsAtSpaces = memoize((fields: FrontMatterMap) => writtenTags(fields, true));
const tagsAtCommas = memoize((fields: FrontMatterMap) => writtenTags(fields, false));

export function tagsOf({ fields, blog }: DocumentSource, inText: string[]): string[] {
  const written = (blog.splitsTagsAtSpaces ? tagsAtSpaces : tagsAtCommas)(fields);
  const tags = [...written, ...inText].map((tag) =>
    tag.trim().replace(/^#|^\[\[(?:.*\|)?|\]\]$/g, ""),
  );
  return [...groupBy(tags.filter(Boolean), (tag) => [foldFileName(tag)]).values()].flatMap(
    ([first]) => first ?? [],
  );
}

export function resolveEntry(
  entry: DocumentEntry,
  resolver: ReturnType<typeof createResolver>,
  reading: ReadingContext,
  { isWriteUp = false, hasVideo = false } = {},
): ResolvedEntry {
  const { source, parsed, report } = entry;
  const { fields } = source;
  const { document, picture, player } = resolver(source, parsed, { ...reading, report });
  const imagesIn = (items: ReturnType<FrontMatterMap["items"]>, fallbackAlt = "") =>
    items.flatMap(({ text, fields: group, line }) => {
      const url = text ?? group.text("path", "src", "url", "image", "teaser", "overlayImage");
      const alt = group.text("alt", "caption") ?? fallbackAlt;
      return url && toBoolean(url) === undefined
        ? [{ url, alt: stripComments(alt).text, line }]
        : [];
    });
  const find = ({ url, alt, line }: ReturnType<typeof imagesIn>[number]) =>
    picture(url, alt, line) ?? [];
  const tags = tagsOf(source, parsed.tags);
  if (tags.length > MAX_TAGS) {
    const message = `Only the first ${MAX_TAGS} tags are shown.`;
    report({ severity: "warning", file: source.file.name, message });
  }
  // The resume's video wins, and this one must then not be published.
  const [video] = isWriteUp && !hasVideo ? fields.texts("video") : [];
  const covers = fields.items(...KEYS.cover);
  const description = fields.text(...KEYS.description);
  const resolved = {
    ...entry,
    document,
    description: description && stripComments(description).text,
    tags: tags.slice(0, MAX_TAGS),
    cover: imagesIn(covers, fields.text("coverAlt", "imageAlt")).slice(0, 1).flatMap(find)[0],
    video: video && player(video.text, "", video.line),
    pictures: isWriteUp ? imagesIn(fields.items(...KEYS.pictures)).flatMap(find) : [],
  };
  return isMultilingual(reading.edition) ? withLanguageMarked(resolved, reading) : resolved;
}

/** Sets `lang` on an untranslated document, and records the language of its text in listings. */
function withLanguageMarked(entry: ResolvedEntry, reading: ReadingContext): ResolvedEntry {
  const { source, parsed, document, description = "", tags, cover, pictures } = entry;
  const { edition, recordLanguages } = reading;
  const language = languageOf(source, edition);
  const inherited = source.original ? tagsOf(source.original, []) : [];
  recordLanguages([
    ...[parsed.title, description].map((text) => ({ text, language })),
    ...tags.map((text) => ({
      text,
      language: inherited.includes(text) ? edition.languages[0] : language,
    })),
  ]);
  if (language === edition.language) return entry;
  // Mutated, because publishing fills in the `src` of these same objects.
  for (const picture of [cover, ...pictures]) if (picture) picture.lang = language;
  return {
    ...entry,
    document: { ...document, language, nodes: markedAs(language, document.nodes) },
  };
}

export const excerptOf = ({ description, parsed }: ResolvedEntry) =>
  description ? shorten(description) : parsed.excerpt;
