// The first pass over a Markdown folder: finds the documents and decides which are withheld.
import { posix } from "node:path";
import { extensionOf, type ListedFile } from "../../model/build/files";
import { type Diagnostic, PlainError } from "../../model/build/problems";
import { slugOf } from "../../model/pages/slugs";
import { demoFolderOf } from "../demos/demos";
import type { Blog } from "../engines/engine";
import type { EngineName } from "../engines/names";
import { openBlog } from "../engines/openBlog";
import { ancestorsOf, containsPath, stemOf, unfollowedLink } from "../folder/listing";
import { type Edition, splitLanguage } from "../languages/edition";
import { type OptInSettings, unmarkedReason } from "../privacy/unmarked";
import { createVisibility, type FileRule, isSection, whyPathHides } from "../privacy/visibility";
import type { ReadingContext } from "../site/reading";
import { offsetOf } from "../text/dates";
import { KEYS } from "./keys";
import { DATED_NAME, type DocumentFile, readDocumentFile } from "./readFile";

const MAX_DOCUMENTS = 5000;
const MARKDOWN = ["md", "markdown", "mdx", "mdown", "mkd", "mkdn"];
const OTHER_FORMATS = ["html", "htm", "adoc", "asciidoc", "rst", "org", "textile", "ipynb", "rmd"];
const INDEX = /^(?:index|readme)(?:\.([\w-]+))?$/i;

export interface DocumentSource extends DocumentFile {
  blog: Blog;
  /** The file name, or the folder name for an index file, without its date prefix. */
  name: string;
  slug: string;
  /** The reason why it is withheld, if it is. */
  hiddenBy?: string;
  /** From the file's name, as in "post.ko.md". */
  language?: string;
  /** For a translation, the document in the first language. */
  original?: DocumentSource;
  /** The file names of all its translations. A link to any of them resolves to this document. */
  versions?: string[];
}

export interface DocumentFolder {
  sources: DocumentSource[];
  whyFileWithheld: FileRule;
}

export interface FolderOptions extends OptInSettings {
  /** The folders that other settings point to. Their files are skipped. */
  others: string[];
  /** The folders of the resume's demos, whose HTML is not meant to be a document. */
  demos: string[];
  engine?: EngineName;
}

/** Sorts drafts last, so that a published document wins any conflict, such as over a URL. */
export function draftsLast<Entry extends { source: DocumentSource }>(entries: Entry[]): Entry[] {
  const isDraft = ({ source }: Entry) => Number(Boolean(source.hiddenBy));
  return entries.toSorted((a, b) => isDraft(a) - isDraft(b));
}

export const isMarkdown = (name: string) => MARKDOWN.includes(extensionOf(name));
export const isHtml = (name: string) => /\.html?$/i.test(name);

/** Includes `_drafts`, which Jekyll and Hexo keep beside `_posts`. */
function filesOf(
  folder: string,
  others: string[],
  { listing, report }: ReadingContext,
): ListedFile[] {
  const onLink = (file: string) => report(unfollowedLink(file));
  const drafts = /(^|\/)_posts$/.test(folder) && listing.findFolder(`${folder}/../_drafts`);
  const inner = others.filter((other) => other !== folder && containsPath(folder, other));
  return [...listing.walk(folder, { onLink }), ...(drafts ? listing.walk(drafts) : [])].filter(
    ({ name }) => !inner.some((one) => containsPath(one, name)),
  );
}

function namesOf({ file, fields }: DocumentFile, folder: string, edition: Edition) {
  const parent = posix.dirname(file.name);
  const { stem, language } = splitLanguage(stemOf(file.name), edition);
  const index = parent !== folder && INDEX.exec(stem);
  const whole = index ? posix.basename(parent).normalize() : stem;
  const [dated = "", date] = DATED_NAME.exec(whole) ?? [];
  const name = whole.slice(dated.length) || date || whole;
  const written = fields
    .text(...KEYS.slug)
    ?.split("/")
    .findLast(Boolean);
  const slug = slugOf(written ?? "") || slugOf([name, index ? index[1] : ""].join(" "));
  return { name, slug, language };
}

/** Returns a predicate for files that are resources of an index.md bundle, not documents. */
function bundledFiles(names: string[], folder: string, { bundles }: Blog) {
  const isIndex = (name: string) => /^index(\.[\w-]+)?$/.test(stemOf(name));
  const folders = new Set(names.flatMap((name) => (isIndex(name) ? posix.dirname(name) : [])));
  folders.delete(folder);
  return (name: string) => {
    const [parent = "", ...above] = bundles ? ancestorsOf(name) : [];
    const isBelow = bundles === "subtree" && above.some((one) => folders.has(one));
    return isBelow || (folders.has(parent) && !isIndex(name));
  };
}

/** Reads every document in a folder, including withheld ones. */
export function readSources(
  folder: string,
  options: FolderOptions,
  reading: ReadingContext,
): DocumentFolder {
  const { listing, cached, report, edition, now } = reading;
  const all = filesOf(folder, options.others, reading);
  const isDocument = (name: string) => isMarkdown(name) && !name.endsWith(".excalidraw.md");
  const files = all.filter(({ name, target }) => isDocument(name) && isDocument(target ?? name));
  if (files.length > MAX_DOCUMENTS) {
    const [count, limit] = [files.length, MAX_DOCUMENTS].map((n) => n.toLocaleString("en"));
    throw new PlainError(`"${folder}" has ${count} Markdown files. The limit is ${limit}.`);
  }
  const readAll = (list: ListedFile[], needsFence = true) =>
    list.map((file) =>
      cached(`source ${needsFence} ${file.stamp}`, () => readDocumentFile(file, needsFence)),
    );
  let fenced: DocumentFile[] | undefined;
  const readFenced = () => (fenced ??= readAll(files));
  const blog = openBlog(folder, options.engine, listing, readFenced);
  const htmlFiles = all.filter(({ name, target }) => isHtml(name) && isHtml(target ?? name));
  const htmlPosts = readAll(blog.hasHtmlPosts ? htmlFiles.slice(0, MAX_DOCUMENTS) : []).filter(
    ({ header }) => header !== undefined,
  );
  const documents = [
    ...(blog.needsOpeningFence ? readFenced() : readAll(files, false)),
    ...htmlPosts,
  ];
  const read = new Set(documents.map(({ file }) => file.name));
  const sectionsAbove = ancestorsOf(folder).flatMap((parent) =>
    listing.filesIn(parent).filter(({ name }) => isMarkdown(name) && isSection(name)),
  );
  const visibility = createVisibility(documents, {
    folder,
    blog,
    clock: { now: now.getTime(), offset: blog.timeZone ? offsetOf(blog.timeZone, now) : undefined },
    language: edition.languages[0],
    above: readAll(sectionsAbove),
  });

  function skip({ name }: ListedFile, severity: Diagnostic["severity"], why: string): false {
    if (!whyPathHides(folder, name) && !visibility.whyFileWithheld(name))
      report({ severity, file: name, message: `This is left out: ${why}` });
    return false;
  }
  const isBundled = bundledFiles([...read], folder, blog);
  const demos = [...options.demos, ...documents.flatMap((one) => demoFolderOf(one, listing) ?? [])];
  for (const file of all) {
    if (demos.some((one) => containsPath(one, file.name))) continue;
    if (OTHER_FORMATS.includes(extensionOf(file.name)) && !read.has(file.name))
      skip(file, "warning", "only Markdown is read.");
    if (isMarkdown(file.name) && file.target && !isMarkdown(file.target))
      skip(file, "warning", `it links to ${file.target}, which is no Markdown file.`);
  }
  const posts = documents.filter((document) => {
    const { file } = document;
    if (isSection(file.name)) return false;
    if (
      posix.dirname(file.name) === folder &&
      /^readme$/i.test(splitLanguage(stemOf(file.name), edition).stem)
    )
      return skip(file, "note", "it describes the folder. Rename it to publish it.");
    if (!isBundled(file.name) || visibility.whyWithheld(document)) return true;
    return skip(file, "warning", "beside an index.md it is part of that page's files.");
  });
  const unmarked = unmarkedReason(posts, visibility, options);
  const sources = posts.map((document) => ({
    ...document,
    ...namesOf(document, folder, edition),
    blog,
    hiddenBy: visibility.whyWithheld(document, unmarked),
  }));
  return { sources, whyFileWithheld: visibility.whyFileWithheld };
}
