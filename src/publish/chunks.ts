import { chunkOf } from "../model/desktop";
import type { Chunk, ChunkResources } from "../model/pageData";
import type { Page } from "../model/pages";
import type { Shell } from "../model/shell";
import type { Site } from "../model/site";
import { pickGroups } from "../model/words";
import {
  CHUNKS,
  type ChunkName,
  featuresOf,
  type Layout,
  replacementOf,
  screensOf,
  styleSheet,
} from "../web/render";
import type { PreparedEdition } from "./edition";
import { shortHash } from "./mediaFiles";
import type { PackageAssets } from "./packageAssets";
import { unusedSheets } from "./styles";

const MEDIA_PATHS = /static\/media\/[\w.-]+/g;

export interface PublishedChunk extends ChunkResources {
  name: ChunkName;
  number: number;
  url: string;
  resourcesUrl?: string;
}

export interface PublishedChunks {
  entry: ChunkResources & { url: string };
  chunks: PublishedChunk[];
}

/** The chunks that a page renders in one layout. */
export function chunksOf(page: Page, layout: Layout, shell: Shell): ChunkName[] {
  const program = page.kind === "app" ? [chunkOf(page.content.program)] : [];
  return [...screensOf(page, layout), ...featuresOf(page, layout, shell), ...program];
}

export function chunksOfBothLayouts(page: Page, shell: Shell): ChunkName[] {
  return [...chunksOf(page, "desktop", shell), ...chunksOf(page, "mobile", shell)];
}

/** Adds the scripts that this site can come to run, with their resources and art, and no others. */
export function addChunks(
  { site, pages, files, mark, roomCss }: PreparedEdition,
  shell: Shell,
  editions: Site[],
  assets: PackageAssets,
): PublishedChunks {
  const { base } = site;
  // A page keeps its style sheets when it goes on in another language.
  const unused = editions
    .map(unusedSheets)
    .reduce((all, own) => all.filter((one) => own.includes(one)));
  function addScript(name: ChunkName | "client") {
    const { script, styles, words } = assets.chunk(
      name,
      site.languages ? "multilingual" : "client",
    );
    const sheets = styles.filter((path) => !unused.includes(path)).map(styleSheet);
    const code = [Buffer.from(assets.file(script)), ...sheets.map(([, css]) => css)].join();
    for (const path of [script, ...(code.match(MEDIA_PATHS) ?? [])])
      files.set(path, assets.file(path));
    const rebaseUrls = (css: string) => css.replaceAll("url(/static/", `url(${base}/static/`);
    return {
      url: `${base}/${script}`,
      styles: Object.fromEntries(sheets.map(([sheet, css]) => [sheet, rebaseUrls(css)])),
      words: pickGroups(site.words, words),
    };
  }
  const entry = addScript("client");

  function addChunk(name: ChunkName): PublishedChunk {
    const built = replacementOf(name, shell);
    const { url, ...all } = addScript(built);
    if (name === "room" && roomCss) all.styles[`r${shortHash(roomCss)}`] = roomCss;
    const own = {
      styles: without(all.styles, entry.styles),
      words: without(all.words, entry.words),
    };
    const chunk = { name, number: Object.keys(CHUNKS).indexOf(name) + 1, url, ...all };
    if (Object.keys({ ...own.styles, ...own.words }).length === 0) return chunk;
    // With the script in its hash, this file is gone whenever the script is, which a page can detect.
    const json = JSON.stringify(mark(own));
    const path = `static/chunks/${built}-${shortHash(url + json)}.json`;
    files.set(path, Buffer.from(json));
    return { ...chunk, resourcesUrl: `${base}/${path}` };
  }

  const names = new Set<ChunkName>([
    ...pages.flatMap((page) => chunksOfBothLayouts(page, shell)),
    ...site.songs.map(({ source }) => source),
  ]);
  if (typeof site.counter === "object") names.add("firestore");
  if (site.desktop) names.add("panels");
  if (site.resume.room) names.add("roomLife");
  if (site.resume.room?.seats.length) names.add("roomGuests");
  return { entry, chunks: [...names].map(addChunk) };
}

/** `inPage` are the chunks whose resources the page holds. */
export function chunkTableOf(
  { chunks }: PublishedChunks,
  inPage: ChunkName[],
): Record<string, Chunk> {
  const rows = chunks.map(({ name, number, url, resourcesUrl }) => [
    name,
    { number, url, resourcesUrl: inPage.includes(name) ? undefined : resourcesUrl },
  ]);
  return Object.fromEntries(rows);
}

function without<Value>(all: Record<string, Value>, known: object): Record<string, Value> {
  return Object.fromEntries(Object.entries(all).filter(([key]) => !(key in known)));
}
