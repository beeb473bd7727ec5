import { PlainError } from "../../model/build/problems";
import type { ProviderName, Song } from "../../model/music/music";
import { PROVIDERS } from "../../model/music/providers";
import { collectionKindOf } from "./songCollections";
import { SONG_URL_PARSERS } from "./songUrlParsers";

export interface RecognisedSong {
  /** Absent if the song is skipped. */
  song?: Song;
  warning?: string;
}

/** Parses a start time such as `t=90`, `t=1m30s`, `#t=1:30` or `start=90`. */
export function startSecondsOf({ search, hash }: URL): number | undefined {
  const [, written = ""] =
    /[?&#](?:t|start|startTime|time|wtime|second)=([\dhms:.]+)/.exec(
      (search + hash).replace(/%3A/gi, ":"),
    ) ?? [];
  const [, hours, minutes, seconds] = /^(?:(\d+)h)?(?:(\d+)m)?(?:([\d.]+)s?)?$/.exec(written) ?? [];
  const parts = written.includes(":") ? written.split(":") : [hours, minutes, seconds];
  return Math.floor(parts.reduce((sum, part) => sum * 60 + Number(part ?? 0), 0)) || undefined;
}

function urlIn(written: string): URL | null {
  const sourceOf = (tag: string) =>
    new RegExp(String.raw`<${tag}\b[^>]*?\ssrc=["']([^"']+)`, "i").exec(written)?.[1];
  const embedded = (sourceOf("iframe") ?? sourceOf("script"))?.replaceAll("&amp;", "&");
  return URL.parse((embedded ?? written).replace(/^(https?:)?(\/\/)?/i, "https://"));
}

/**
 * Parses a provider's song URL or embed code. Returns undefined for any other host, and throws if
 * the host is a provider's but the URL is not a song's.
 */
export function providerSong(written: string): RecognisedSong | undefined {
  const given = urlIn(written);
  const names = Object.keys(SONG_URL_PARSERS) as ProviderName[];
  const source = names.find((name) => given && SONG_URL_PARSERS[name].hosts.test(given.hostname));
  if (!given || !source) return undefined;

  const { innerUrlParam, read, example } = SONG_URL_PARSERS[source];
  const inner = innerUrlParam && given.searchParams.get(innerUrlParam);
  const url = (inner && URL.parse(inner, given.href)) || given;
  const found = read(url, written);
  const collection = collectionKindOf(source, url);
  if (found && !collection) {
    const song = { source, id: found.id, url: found.page, startSeconds: startSecondsOf(given) };
    return { song, warning: found.warning };
  }

  const what = collection ? `names ${collection}, and no single song` : "names no single song";
  const refusal = `This ${PROVIDERS[source].label} address ${what}.`;
  const hint = `Open one, and copy its full address. It looks like ${example}`;
  if (!found) throw new PlainError(`${refusal} ${hint}`);
  // The URL is shaped like a song's, so existing sites may use it. Warn, so that they still build.
  return { warning: `${refusal} It is left out. ${hint}` };
}
