// The first pass over a folder of Markdown: which files are documents, and which of them are hidden.
import { posix } from "node:path";
import { extensionOf, type ListedFile } from "../../model/files";
import { type Diagnostic, messageOf, PlainError } from "../../model/problems";
import { slugOf } from "../../model/slugs";
import { type Moment, readMoment } from "../dates";
import { decodeFile } from "../decodeText";
import { MEGABYTE } from "../folder";
import { type Edition, splitLanguage } from "../languages/edition";
import { isWithin, stemOf, unfollowedLink } from "../listing";
import { MAX_MEDIA_MEGABYTES } from "../media";
import type { Reading } from "../reading";
import { UnreadableError } from "../syntax/tree";
import { Fields, type Split, splitFrontMatter } from "./frontMatter";
import { hidingField, hidingPlace, latestDay } from "./visibility";

const MAX_DOCUMENTS = 5000;
const MAX_DOCUMENT_MEGABYTES = 1;
const MARKDOWN = ["md", "markdown", "mdx", "mdown", "mkd", "mkdn"];
const OTHER_FORMATS = ["html", "htm", "adoc", "asciidoc", "rst", "org", "textile", "ipynb", "rmd"];
const DATED_NAME = /^(\d{4}-\d\d?-\d\d?)(?:[-_ .]+|$)/;
const INDEX = /^(?:index|readme)(?:\.([\w-]+))?$/i;

export interface DocumentSource extends Split {
  file: ListedFile;
  /** The file's name, or for an index its folder's, without a date. */
  name: string;
  slug: string;
  /** From the file's name. */
  moment?: Moment;
  /** Why it is not published. */
  hiddenBy?: string;
  problems: Diagnostic[];
  /** From the file's name, as in "post.ko.md". */
  language?: string;
  /** For a translation, the document in the first language. */
  original?: DocumentSource;
  /** Its files in all languages, to any of which a link may lead. */
  versions?: string[];
}

/** So that a draft gives way wherever it wants what a published document does. */
export function draftsLast<Entry extends { source: DocumentSource }>(entries: Entry[]): Entry[] {
  const isDraft = ({ source }: Entry) => Number(Boolean(source.hiddenBy));
  return entries.toSorted((a, b) => isDraft(a) - isDraft(b));
}

export const isMarkdown = (name: string) => MARKDOWN.includes(extensionOf(name));

function decode(file: ListedFile): string {
  return file.size > MAX_MEDIA_MEGABYTES * MEGABYTE ? "" : decodeFile(file.read());
}

function readFile(file: ListedFile): Split & { problems: Diagnostic[] } {
  const problems: Diagnostic[] = [];
  const add = (severity: Diagnostic["severity"], line: number | undefined, message: string) =>
    problems.push({ severity, file: file.name, line, message });
  try {
    const text = decode(file)
      .slice(0, MAX_DOCUMENT_MEGABYTES * MEGABYTE)
      .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
      .replace(/[^\P{Cc}\n\t]|\p{Cs}|[\ufffe\uffff]/gu, "")
      .normalize();
    if (file.size > MAX_DOCUMENT_MEGABYTES * MEGABYTE) {
      const limit = `the limit of ${MAX_DOCUMENT_MEGABYTES} MB`;
      add("error", undefined, `This is larger than ${limit}. Split it, or move pictures to files.`);
    }
    return {
      ...splitFrontMatter(text, (line, message) => add("warning", line, message)),
      problems,
    };
  } catch (error) {
    add("error", error instanceof UnreadableError ? error.line : undefined, messageOf(error));
    return { fields: new Fields([]), body: "", problems };
  }
}

/** Jekyll keeps its drafts beside its posts. */
function filesOf(folder: string, { listing, showsDrafts, report }: Reading): ListedFile[] {
  const onLink = (file: string) => report(unfollowedLink(file));
  const drafts = folder.replace(/(^|\/)_posts$/, "$1_drafts");
  const hasDrafts = showsDrafts && drafts !== folder && listing.has(drafts);
  return [...listing.walk(folder, { onLink }), ...(hasDrafts ? listing.walk(drafts) : [])];
}

function namesOf(file: ListedFile, folder: string, fields: Fields, edition: Edition) {
  const parent = posix.dirname(file.name);
  const { stem, language } = splitLanguage(stemOf(file.name), edition);
  const index = parent !== folder && INDEX.exec(stem);
  const whole = index ? posix.basename(parent).normalize() : stem;
  const [dated = "", date] = DATED_NAME.exec(whole) ?? [];
  const name = whole.slice(dated.length) || date || whole;
  const written = fields.text("slug", "urlSlug", "postSlug")?.split("/").findLast(Boolean);
  const slug = slugOf(written ?? "") || slugOf([name, index ? index[1] : ""].join(" "));
  return { name, slug, language, moment: date ? readMoment(date) : undefined };
}

/** Every document of a folder, the hidden ones too. `others` are folders that are not its own. */
export function readSources(folder: string, others: string[], reading: Reading): DocumentSource[] {
  const { memo, report, edition } = reading;
  const plainStemOf = (name: string) => splitLanguage(stemOf(name), edition).stem;
  const inner = others.filter((other) => other !== folder && isWithin(folder, other));
  const all = filesOf(folder, reading).filter(
    ({ name }) => !inner.some((one) => isWithin(one, name)),
  );
  const files = all.filter(({ name }) => isMarkdown(name) && !name.endsWith(".excalidraw.md"));
  if (files.length > MAX_DOCUMENTS) {
    const [count, limit] = [files.length, MAX_DOCUMENTS].map((n) => n.toLocaleString("en"));
    throw new PlainError(`"${folder}" has ${count} Markdown files. The limit is ${limit}.`);
  }
  const stepsTo = (name: string) => posix.relative(folder, name).split("/");
  const leaveOut = ({ name }: ListedFile, severity: Diagnostic["severity"], why: string) => {
    if (!hidingPlace(stepsTo(name)))
      report({ severity, file: name, message: `This is left out: ${why}` });
    return [];
  };
  for (const file of all.filter(({ name }) => OTHER_FORMATS.includes(extensionOf(name)))) {
    leaveOut(file, "warning", "only Markdown is read.");
  }

  const today = latestDay(reading.now);
  const foldersWith = (test: (file: ListedFile) => unknown) =>
    files.filter(test).map(({ name }) => posix.dirname(name));
  const bundles = new Set(foldersWith(({ name }) => plainStemOf(name) === "index"));
  const hiddenSections = foldersWith(
    (file) =>
      plainStemOf(file.name) === "_index" &&
      hidingField(readFile(file).fields.group("cascade"), today),
  );

  function placed(file: ListedFile): DocumentSource {
    const source = readFile(file);
    const names = namesOf(file, folder, source.fields, edition);
    const isToCome = !source.fields.text("date") && (names.moment?.day ?? today) > today;
    const hiddenBy =
      hidingPlace(stepsTo(file.name)) ??
      hidingField(source.fields, today) ??
      (isToCome ? "a date to come" : undefined);
    return { ...source, ...names, file, hiddenBy };
  }

  return files.flatMap((file) => {
    const [stem, parent] = [plainStemOf(file.name), posix.dirname(file.name)];
    if (/^_index\b/.test(stem)) return [];
    if (parent === folder && /^readme$/i.test(stem)) {
      return leaveOut(file, "note", "it describes the folder. Rename it to publish it.");
    }
    if (parent !== folder && bundles.has(parent) && !INDEX.test(stem)) {
      return leaveOut(file, "warning", "beside an index.md it is part of that page's files.");
    }
    const source = memo(`source ${today} ${edition.languages} ${folder} ${file.stamp}`, () =>
      placed(file),
    );
    const isInHiddenSection = hiddenSections.some((one) => isWithin(one, file.name));
    return [isInHiddenSection ? { ...source, hiddenBy: "its _index file" } : source];
  });
}
