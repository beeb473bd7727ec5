// Removes from `publicFiles` the files that belong to a withheld document or project.
import { posix } from "node:path";
import {
  AUDIO_TYPES,
  extensionOf,
  foldFileName,
  type PublicFile,
  VIDEO_TYPES,
} from "../../model/build/files";
import { withheldNote } from "../../model/build/problems";
import { groupBy } from "../../model/pages/paging";
import { createFileFinder } from "../documents/files";
import { readDocumentFile } from "../documents/readFile";
import { type DocumentSource, isHtml, isMarkdown } from "../documents/sources";
import { isPlayableFile } from "../embeds/embeds";
import { isPicture } from "../folder/fileNames";
import { MEGABYTE } from "../folder/folder";
import { containsPath } from "../folder/listing";
import { candidatePaths, decodedPath } from "../media/pictures";
import type { WrittenProject } from "../projects/projects";
import type { ReadingContext } from "../site/reading";
import { stripComments } from "./comments";
import { whyFieldsHide, whyLinesHide } from "./frontMatterFlags";
import type { FileRule } from "./visibility";

/** Drafts are not parsed, so match anything that looks like a file name, with or without spaces. */
const FILE_NAME =
  /(?<=[("'<[])[^"'()<>[\]{}|\n]{1,300}\.\w{2,5}(?=[)"'>\]|])|(?<![^\s"'()<>[\]{}|=])[^\s"'()<>[\]{}|=]{1,300}\.\w{2,5}\b/g;
/** Excludes pages, scripts and robots.txt, which a draft may mention without owning them. */
const isAttachment = (name: string) =>
  isPicture(name) ||
  isPlayableFile(name) ||
  extensionOf(name) in { ...AUDIO_TYPES, ...VIDEO_TYPES } ||
  /\.(pdf|zip|docx?|xlsx?|pptx?|hwpx?|csv)$/i.test(name);
const isText = ({ file }: PublicFile) =>
  /\.(html?|css|m?js|json|webmanifest|xml)$/i.test(file.name) && file.size < MEGABYTE;

export interface Documents {
  shown: DocumentSource[];
  withheld: DocumentSource[];
  /** The resume's projects that are hidden or PDF-only. */
  withheldProjects: WrittenProject[];
  /** The folders of the demos that only withheld projects name. */
  withheldDemos: string[];
  /** The text of the resume and the settings. */
  otherText: string;
  whyFileWithheld: FileRule;
}

/** Maps each attachment that only withheld content references to one such referrer. */
function withheldOnly(files: PublicFile[], documents: Documents, { listing }: ReadingContext) {
  const findFile = createFileFinder(listing);
  const attachments = files.map(({ file }) => file.name).filter(isAttachment);
  const byName = groupBy(attachments, (name) => [foldFileName(posix.basename(name))]);
  function namedIn(text: string, source: DocumentSource): string[] {
    return (text.match(FILE_NAME) ?? []).flatMap((written) => {
      const url = written.replace(/^(https?:)?\/\/[^/]+/, "");
      const alike = byName.get(foldFileName(posix.basename(decodedPath(url))));
      return alike ? (findFile(url, source, false)?.name ?? alike) : [];
    });
  }
  const usedBy = new Map(
    documents.withheld.flatMap((source) =>
      namedIn(`${source.header}\n${source.body}`, source).map((name) => [name, source.file.name]),
    ),
  );
  const pictures = documents.withheldProjects
    .flatMap(({ cover, pictures, video }) => [cover, ...pictures, { file: video }])
    .flatMap((picture) =>
      picture?.file ? candidatePaths(picture.file, "resume.yaml").map(foldFileName) : [],
    );
  for (const name of attachments.filter((one) => pictures.includes(foldFileName(one))))
    usedBy.set(name, "a project of the resume");
  if (usedBy.size === 0) return usedBy;
  for (const source of documents.shown) {
    const text = `${source.header}\n${stripComments(source.body).text}`;
    for (const name of namedIn(text, source)) usedBy.delete(name);
  }
  const pages = files.filter(isText).map(({ file }) => Buffer.from(file.read()).toString());
  const others = foldFileName([documents.otherText, ...pages].join("\n"));
  // A mention of "data.png" is not a reference to "a.png".
  const isNamed = (name: string) =>
    others
      .split(foldFileName(posix.basename(name)))
      .slice(0, -1)
      .some((before) => !/[\p{L}\p{N}_.-]/u.test(before.slice(-1)));
  return new Map([...usedBy].filter(([name]) => !isNamed(name)));
}

/** The preview keeps private files, as it keeps drafts. */
export function withoutPrivateFiles(
  files: PublicFile[],
  documents: Documents,
  reading: ReadingContext,
): PublicFile[] {
  const usedBy = files[0] ? withheldOnly(files, documents, reading) : new Map<string, string>();
  const clock = { now: reading.now.getTime() };
  return files.filter(({ file }) => {
    const mayHaveFlags = isMarkdown(file.name) || isHtml(file.name);
    const document = mayHaveFlags ? readDocumentFile(file, true) : undefined;
    const isInDemo = documents.withheldDemos.some((one) => containsPath(one, file.name));
    const referrer = isInDemo ? "a project's app" : usedBy.get(file.name);
    const reason =
      documents.whyFileWithheld(file.target ?? file.name) ??
      (document && (whyFieldsHide(document.fields, clock) ?? whyLinesHide(document, clock))) ??
      (referrer && `only ${referrer} names it, which is not published`);
    if (reason) reading.report(withheldNote(file.name, reason));
    return !reason || reading.showsDrafts;
  });
}
