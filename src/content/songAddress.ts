import type { ProviderName, Song } from "../model/music";
import { PlainError } from "../model/problems";
import { PROVIDERS } from "../model/providers";

interface Reader {
  hosts: RegExp;
  /** An address of the right form, for the message about a wrong one. */
  example: string;
  read(url: URL): { id: string; page: string } | undefined;
}

const inPath = ({ pathname }: URL, pattern: RegExp) => pattern.exec(pathname)?.[1];
const inQuery = ({ searchParams }: URL, key: string, pattern: RegExp) =>
  pattern.exec(searchParams.get(key) ?? "")?.[0];
const at = (id: string | undefined, page: string) => (id ? { id, page: page + id } : undefined);

/** An embed's address, such as SoundCloud's, may carry the song's own. */
const innerAddress = (url: URL, key: string) =>
  URL.parse(url.searchParams.get(key) ?? url.href, url.href) ?? url;

const READERS: Record<ProviderName, Reader> = {
  youtube: {
    hosts: /(^|\.)(youtube(-nocookie)?\.com|youtu\.be)$/,
    example: "https://youtu.be/a1B2c3D4e5F",
    read: (url) =>
      at(
        inQuery(url, "v", /^[\w-]{11}$/) ??
          inPath(url, /^\/(?:(?:embed|shorts|live|v|watch)\/)?(?!videoseries)([\w-]{11})\/?$/),
        "https://www.youtube.com/watch?v=",
      ),
  },
  soundcloud: {
    hosts: /(^|\.)soundcloud\.com$/,
    example: "https://soundcloud.com/artist/track",
    read(given) {
      const url = innerAddress(given, "url");
      const host = url.hostname === "api.soundcloud.com" ? url.hostname : "soundcloud.com";
      const path = inPath(url, /^(\/[\w-]+\/(?!sets\/)[\w%-]+(?:\/s-\w+)?)\/?$/);
      return at(path, `https://${host}`);
    },
  },
  vimeo: {
    hosts: /^((www|player)\.)?vimeo\.com$/,
    example: "https://vimeo.com/123456789",
    read(url) {
      // An unlisted video's address has a second part, without which it does not play.
      const [, number, secret = inQuery(url, "h", /^\w+$/)] =
        /\/(\d+)(?:\/([\da-f]+))?\/?$/.exec(url.pathname.replace(/^\/\w+\/\d+(?=\/video)/, "")) ??
        [];
      return at(number && secret ? `${number}/${secret}` : number, "https://vimeo.com/");
    },
  },
  mux: {
    hosts: /^(stream|player)\.mux\.com$/,
    example: "https://stream.mux.com/PLAYBACK_ID",
    read: (url) => at(inPath(url, /^\/(\w+)(?:\.m3u8)?\/?$/), "https://player.mux.com/"),
  },
  facebook: {
    hosts: /(^|\.)(facebook\.com|fb\.watch)$/,
    example: "https://www.facebook.com/page/videos/123456789",
    read(given) {
      const url = innerAddress(given, "href");
      if (url.hostname === "fb.watch") return at(inPath(url, /^\/([\w-]+)/), "https://fb.watch/");
      const id = inQuery(url, "v", /^\d+$/) ?? inPath(url, /\/(?:videos|reel)\/(?:.*\/)?(\d+)\/?$/);
      return at(id, "https://www.facebook.com/watch/?v=");
    },
  },
  streamable: {
    hosts: /^(www\.)?streamable\.com$/,
    example: "https://streamable.com/abc123",
    read: (url) => at(inPath(url, /^\/(?:[eos]\/)?([a-z\d]+)\/?$/), "https://streamable.com/"),
  },
  wistia: {
    hosts: /(^|\.)(wistia\.(com|net)|wi\.st)$/,
    example: "https://you.wistia.com/medias/abc123defg",
    read: (url) =>
      at(inPath(url, /\/(?:medias|iframe)\/([a-z\d]+)/), "https://fast.wistia.net/embed/iframe/"),
  },
  twitch: {
    hosts: /(^|\.)twitch\.tv$/,
    example: "https://www.twitch.tv/videos/123456789",
    read(url) {
      const video = inPath(url, /^\/videos\/(\d+)\/?$/) ?? inQuery(url, "video", /\d+$/);
      const channel = inQuery(url, "channel", /^\w+$/) ?? inPath(url, /^\/(\w+)\/?$/);
      const id = video ? `videos/${video}` : channel;
      return url.hostname.startsWith("clips.") ? undefined : at(id, "https://www.twitch.tv/");
    },
  },
  dailymotion: {
    hosts: /(^|\.)(dailymotion\.com|dai\.ly)$/,
    example: "https://www.dailymotion.com/video/x8abc12",
    read(url) {
      const pattern = url.hostname === "dai.ly" ? /^\/([a-z\d]+)/i : /\/video\/([a-z\d]+)/i;
      const video = inQuery(url, "video", /^\w+$/) ?? inPath(url, pattern);
      const player = inPath(url, /^\/player\/(\w+)\.html$/);
      const found = at(video, "https://www.dailymotion.com/video/");
      return found && player ? { ...found, id: `${video}/${player}` } : found;
    },
  },
  mixcloud: {
    hosts: /(^|\.)mixcloud\.com$/,
    example: "https://www.mixcloud.com/artist/show/",
    read: (url) =>
      at(inPath(innerAddress(url, "feed"), /^\/([^/]+\/[^/]+)\/?$/), "https://www.mixcloud.com/"),
  },
  vidyard: {
    hosts: /(^|\.)vidyard\.com$/,
    example: "https://share.vidyard.com/watch/VIDEO_ID",
    read: (url) =>
      at(
        inPath(url, /^\/(?:watch\/)?([\w-]{16,})(?:\.html)?\/?$/),
        "https://share.vidyard.com/watch/",
      ),
  },
  kaltura: {
    hosts: /^(?!cf).+\.kaltura\.com$/,
    example: "the embed's, which has partner_id, uiconf_id and entry_id in it",
    read(url) {
      const [partner, player, id] = ["(?:partner_id|/p)", "uiconf_id", "entry_id"].map(
        (key) => new RegExp(String.raw`${key}[/=](\w+)`).exec(url.href)?.[1],
      );
      if (!partner || !player || !id) return undefined;
      const kind = url.pathname.includes("embedPlaykitJs")
        ? "embedPlaykitJs"
        : `sp/${partner}00/embedIframeJs`;
      const host = url.hostname.replace(/^www\./, "cdnapisec.");
      const path = `p/${partner}/${kind}/uiconf_id/${player}/partner_id/${partner}`;
      return at(id, `https://${host}/${path}?iframeembed=true&entry_id=`);
    },
  },
};

/** From `t=90`, `t=1m30s`, `#t=1:30`, `start=90` and their like. */
export function startSecondsOf({ search, hash }: URL): number | undefined {
  const [, written = ""] =
    /[?&#](?:t|start|startTime|time|wtime|second)=([\dhms:.]+)/.exec(
      (search + hash).replace(/%3A/gi, ":"),
    ) ?? [];
  const [, hours, minutes, seconds] = /^(?:(\d+)h)?(?:(\d+)m)?(?:([\d.]+)s?)?$/.exec(written) ?? [];
  const parts = written.includes(":") ? written.split(":") : [hours, minutes, seconds];
  return Math.floor(parts.reduce((sum, part) => sum * 60 + Number(part ?? 0), 0)) || undefined;
}

/**
 * A song at a provider, from its address as people copy it, or from a whole embed code. Gives
 * nothing for any other host, and throws when the host is a provider's but the address is no song's.
 */
export function providerSong(written: string): Song | undefined {
  const embedded = /<iframe\b[^>]*?\ssrc=["']([^"']+)/i
    .exec(written)?.[1]
    ?.replaceAll("&amp;", "&");
  const url = URL.parse((embedded ?? written).replace(/^(https?:)?(\/\/)?/i, "https://"));
  const names = Object.keys(READERS) as ProviderName[];
  const source = names.find((name) => url && READERS[name].hosts.test(url.hostname));
  if (!url || !source) return undefined;
  const found = READERS[source].read(url);
  if (found) return { source, id: found.id, url: found.page, startSeconds: startSecondsOf(url) };
  const hint = `Open one, and copy its full address. It looks like ${READERS[source].example}`;
  throw new PlainError(`This ${PROVIDERS[source].label} address names no single song. ${hint}`);
}
