import { pickGroups } from "../../model/i18n/words";
import { memoize } from "../../model/memoize";
import type { Chunk, ChunkResources } from "../../model/pages/pageData";
import type { Shell } from "../../model/site/shell";
import { type ChunkName, styleSheet } from "../../web/site/render";
import type { PreparedEdition } from "../languages/edition";
import { shortHash } from "../output/mediaFiles";
import type { PackageAssets } from "../packageAssets";
import { belowOwnCss } from "./ownCss";
import { chunksOfPages } from "./pageChunks";

const mediaIn = (code: string): string[] => code.match(/static\/media\/[\w.-]+/g) ?? [];
/** Cached, since `hompy dev` would otherwise search every script on every save. */
const mediaInScript = memoize((bytes: Uint8Array) => mediaIn(Buffer.from(bytes).toString()));

export interface PublishedChunk extends Chunk, ChunkResources {
  name: ChunkName | "client";
}

export interface PublishedChunks {
  entry: PublishedChunk;
  chunks: PublishedChunk[];
}

/** Adds only the chunks that this site may load to `files`, with their resources and images. */
export function addChunks(
  { site, pages, files, roomCss }: PreparedEdition,
  shell: Shell,
  assets: PackageAssets,
): PublishedChunks {
  const { base } = site;
  function addScripts(name: ChunkName | "client"): PublishedChunk {
    const { number, scripts, styles, words } = assets.chunk(name);
    const sheets = styles.map(styleSheet);
    const media = [
      ...scripts.map(assets.file).flatMap(mediaInScript),
      ...sheets.flatMap(([, css]) => mediaIn(css)),
    ];
    for (const path of [...scripts, ...media]) files.set(path, assets.file(path));
    const rebaseUrls = (css: string) => css.replaceAll("url(/static/", `url(${base}/static/`);
    const [url = "", ...imports] = scripts.map((path) => `${base}/${path}`);
    return {
      name,
      number,
      url,
      imports: imports.length > 0 ? imports : undefined,
      styles: Object.fromEntries(
        sheets.map(([sheet, css]) => [sheet, belowOwnCss(site, rebaseUrls(css))]),
      ),
      words: pickGroups(site.words, words),
    };
  }
  const entry = addScripts("client");

  function addChunk(name: ChunkName): PublishedChunk {
    const chunk = addScripts(name);
    const { url, styles, words } = chunk;
    if (name === "room" && roomCss) styles[`r${shortHash(roomCss)}`] = belowOwnCss(site, roomCss);
    if (Object.keys({ ...styles, ...words }).length === 0) return chunk;
    // The hash covers the script's URL, so a 404 for this file means that the script is gone too.
    const json = JSON.stringify({ styles, words });
    const path = `static/chunks/${name}-${shortHash(url + json)}.json`;
    files.set(path, Buffer.from(json));
    return { ...chunk, resourcesUrl: `${base}/${path}` };
  }

  const names = new Set<ChunkName>([
    ...chunksOfPages(pages, shell),
    ...site.songs.map(({ source }) => source),
  ]);
  if (typeof site.counter === "object") names.add("firestore");
  if (site.isPreview) names.add("preview");
  if (site.desktop) names.add("panels");
  if (site.resume.room) names.add("roomLife");
  if (site.resume.room?.seats.length) names.add("roomGuests");
  return { entry, chunks: [...names].map(addChunk) };
}

/** The entry script, and then these chunks in published order. */
export function entryAnd(names: string[], { entry, chunks }: PublishedChunks): PublishedChunk[] {
  return [entry, ...chunks.filter(({ name }) => names.includes(name))];
}

/** `inPage` names the chunks whose resources are inline in the page. */
export function chunkTableOf({ chunks }: PublishedChunks, inPage: string[]): Record<string, Chunk> {
  const rows = chunks.map(({ name, number, url, imports, resourcesUrl }) => [
    name,
    { number, url, imports, resourcesUrl: inPage.includes(name) ? undefined : resourcesUrl },
  ]);
  return Object.fromEntries(rows);
}
