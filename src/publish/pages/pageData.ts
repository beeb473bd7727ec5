import { randomUUID } from "node:crypto";
import type { PublishedFile } from "../../model/build/files";
import { memoize } from "../../model/memoize";
import type { Page } from "../../model/pages/page";
import { type ChunkResources, DATA_FILES, type PageData } from "../../model/pages/pageData";
import type { Shell } from "../../model/site/shell";
import type { DocumentNode } from "../../model/text/document";
import { perBlock } from "../../model/text/perBlock";
import { hasMobilePage } from "../../web/site/render";
import type { PreparedEdition } from "../languages/edition";
import { LazyFile } from "../output/lazyFile";
import { bytesAt, shortHash } from "../output/mediaFiles";
import type { Tools } from "../tools";
import { chunkTableOf, entryAnd, type PublishedChunks } from "./chunks";
import { headersFor } from "./headers";
import { chunksOfBothLayouts } from "./pageChunks";

/** A value's hash, and its distinct non-ASCII characters. */
function digestOf(value: unknown): string {
  const json = JSON.stringify(value);
  return shortHash(json) + [...new Set(json.match(/[^ -~]/g))].join("");
}

const sharedDigestOf = memoize((value: object) => digestOf(value));
const blockDigestsOf = perBlock(digestOf);
const documentDigestOf = memoize((nodes: DocumentNode[]) => digestOf(blockDigestsOf(nodes)));

/** The parts of a page's content that many pages share. */
const REUSED = ["lists", "archive", "calendar"];

/** A page with digests in place of its large parts. */
function withDigests(page: Page): object {
  const content: Record<string, unknown> = { ...page.content };
  const nodes = "document" in page.content && page.content.document?.nodes;
  if (nodes) content.document = documentDigestOf(nodes);
  for (const key of REUSED)
    if (content[key] instanceof Object) content[key] = sharedDigestOf(content[key]);
  return { ...page, content };
}

/**
 * The JSON files that navigation fetches, and their folder's URL. The folder is content-hashed, so
 * an open page never mixes two builds. `letters` has all their characters, for the font subset.
 * A quick build reads no page for these: its folder is new each time, and its font is whole.
 */
export function dataFilesOf(
  { site: { base, resume }, pages }: PreparedEdition,
  shell: Shell,
  chunks: PublishedChunks,
  derived: [name: string, make: () => object][],
  { isQuick }: Tools,
): { dataUrl: string; dataFiles: PublishedFile[]; letters: string } {
  const letters = isQuick ? randomUUID() : JSON.stringify([shell, resume, pages.map(withDigests)]);
  const folder = `static/data/${shortHash(JSON.stringify(chunks) + letters)}/`;
  const headers = () => headersFor(folder + DATA_FILES.resume);
  const fileOf = (name: string, make: () => object, isBulk = false) =>
    new LazyFile(
      folder + decodeURIComponent(name),
      () => Buffer.from(JSON.stringify(make())),
      headers,
      { isBulk },
    );
  const dataFiles = [
    fileOf(DATA_FILES.resume, () => resume),
    ...pages
      .filter(({ kind }) => kind !== "notFound")
      .map((page) => fileOf(DATA_FILES.page(page.path), () => page, page.subject !== undefined)),
    ...derived.map(([name, make]) => fileOf(name, make, true)),
  ];
  return { dataUrl: `${base}/${folder}`, dataFiles, letters };
}

/** A page's inline JSON, and the CSS of the chunks that it renders in either layout. */
export function pageDataOf(
  page: Page,
  { shell, resume, dataUrl }: Pick<PageData, "shell" | "resume" | "dataUrl">,
  published: PublishedChunks,
): { data: PageData; css: string } {
  const names = chunksOfBothLayouts(page, shell);
  const rendered = entryAnd(names, published);
  const merged = <Key extends keyof ChunkResources>(key: Key): ChunkResources[Key] =>
    Object.assign({}, ...rendered.map((chunk) => chunk[key]));
  const styles = merged("styles");
  return {
    css: Object.values(styles).join(""),
    data: {
      shell,
      page,
      resume: hasMobilePage(page) ? resume : undefined,
      chunks: chunkTableOf(published, names),
      styles: Object.keys(styles),
      words: merged("words"),
      dataUrl,
    },
  };
}

/** On Main the room is the largest contentful paint, and a file would miss the first frame. */
export function withRoomInline(css: string, { site, files }: PreparedEdition): string {
  const path = site.resume.room?.picture;
  const base64 = Buffer.from(bytesAt(files, path) ?? []).toString("base64");
  return path ? css.replace(site.base + path, `data:image/webp;base64,${base64}`) : css;
}
