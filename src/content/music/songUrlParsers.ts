import type { ProviderName } from "../../model/music/music";

interface ParsedSongUrl {
  id: string;
  page: string;
  /** Why the song may not play, and how to fix that. */
  warning?: string;
}

interface SongUrlParser {
  hosts: RegExp;
  /** A valid URL, shown in the error for an invalid one. */
  example: string;
  /** The query parameter in which an embed URL carries the song's URL. */
  innerUrlParam?: string;
  /** `written` is the whole pasted string: an embed code may name the song outside its URL. */
  read(url: URL, written: string): ParsedSongUrl | undefined;
}

const inPath = ({ pathname }: URL, pattern: RegExp) => pattern.exec(pathname)?.[1];
const inQuery = ({ searchParams }: URL, key: string, pattern: RegExp) =>
  pattern.exec(searchParams.get(key) ?? "")?.[0];
const toSong = (id: string | undefined, page: string) => (id ? { id, page: page + id } : undefined);

const NEEDS_PLAYER_ID =
  "Dailymotion may refuse to play an address that has no Player ID. Create a Player in Dailymotion Studio, and write https://geo.dailymotion.com/player/PLAYER_ID.html?video=";

export const SONG_URL_PARSERS: Record<ProviderName, SongUrlParser> = {
  youtube: {
    hosts: /(^|\.)(youtube(-nocookie)?\.com|youtu\.be)$/,
    example: "https://youtu.be/a1B2c3D4e5F",
    read: (url) =>
      toSong(
        inQuery(url, "v", /^[\w-]{11}$/) ??
          inPath(url, /^\/(?:(?:embed|shorts|live|v|watch)\/)?(?!videoseries)([\w-]{11})\/?$/),
        "https://www.youtube.com/watch?v=",
      ),
  },
  soundcloud: {
    hosts: /(^|\.)soundcloud\.com$/,
    example: "https://soundcloud.com/artist/track",
    innerUrlParam: "url",
    read(url, written) {
      // An embed code has the token inside the inner URL or beside it, encoded or not.
      const token = /secret_token(?:=|%(?:25)?3D)([\w-]+)/i.exec(written)?.[1];
      const isApi = /^api(-v2)?\./.test(url.hostname);
      const path = inPath(url, /^(\/[\w-]+\/(?!sets\/)[\w%:-]+(?:\/s-\w+)?)\/?$/)
        ?.replace(/%3F.*/i, "")
        .replaceAll(":", "%3A");
      if (!path) return undefined;
      const id = `https://${isApi ? "api." : ""}soundcloud.com${path}${token ? `?secret_token=${token}` : ""}`;
      // An API URL is not a web page, so link visitors to the widget.
      const widget = `https://w.soundcloud.com/player/?url=${encodeURIComponent(id)}`;
      return { id, page: isApi ? widget : id };
    },
  },
  vimeo: {
    hosts: /^((www|player)\.)?vimeo\.com$/,
    example: "https://vimeo.com/123456789",
    read(url) {
      const chosen = inQuery(url, "video", /^\d+$/);
      if (chosen) return toSong(chosen, "https://vimeo.com/");
      const path = url.pathname.replace(/^\/(channels\/\d+(?=\/\d)|\w+\/\d+(?=\/video))/, "");
      // An unlisted video's URL has a hash after the ID, without which it does not play.
      const [, number, secret = inQuery(url, "h", /^\w+$/)] =
        /\/(\d+)(?:\/([\da-f]+))?\/?$/.exec(path) ?? [];
      return toSong(number && secret ? `${number}/${secret}` : number, "https://vimeo.com/");
    },
  },
  mux: {
    hosts: /^(stream|player)\.mux\.com$/,
    example: "https://stream.mux.com/PLAYBACK_ID",
    read: (url) => toSong(inPath(url, /^\/(\w+)(?:\.m3u8)?\/?$/), "https://player.mux.com/"),
  },
  facebook: {
    hosts: /(^|\.)(facebook\.com|fb\.watch)$/,
    example: "https://www.facebook.com/page/videos/123456789",
    innerUrlParam: "href",
    read(url) {
      if (url.hostname === "fb.watch")
        return toSong(inPath(url, /^\/([\w-]+)/), "https://fb.watch/");
      const id = inQuery(url, "v", /^\d+$/) ?? inPath(url, /\/(?:videos|reel)\/(?:.*\/)?(\d+)\/?$/);
      return toSong(id, "https://www.facebook.com/watch/?v=");
    },
  },
  streamable: {
    hosts: /^(www\.)?streamable\.com$/,
    example: "https://streamable.com/abc123",
    read: (url) => toSong(inPath(url, /^\/(?:[eos]\/)?([a-z\d]+)\/?$/), "https://streamable.com/"),
  },
  wistia: {
    hosts: /(^|\.)(wistia\.(com|net)|wi\.st)$/,
    example: "https://you.wistia.com/medias/abc123defg",
    read: (url) =>
      toSong(
        inPath(url, /\/(?:medias|iframe)\/([a-z\d]+)/),
        "https://fast.wistia.net/embed/iframe/",
      ),
  },
  twitch: {
    hosts: /(^|\.)twitch\.tv$/,
    example: "https://www.twitch.tv/videos/123456789",
    read(url) {
      const video = inPath(url, /^\/videos\/(\d+)\/?$/) ?? inQuery(url, "video", /\d+$/);
      const channel = inQuery(url, "channel", /^\w+$/) ?? inPath(url, /^\/(\w+)\/?$/);
      const id = video ? `videos/${video}` : channel;
      return url.hostname.startsWith("clips.") ? undefined : toSong(id, "https://www.twitch.tv/");
    },
  },
  dailymotion: {
    hosts: /(^|\.)(dailymotion\.com|dai\.ly)$/,
    example: "https://geo.dailymotion.com/player/PLAYER_ID.html?video=x8abc12",
    read(url, written) {
      const pattern = url.hostname === "dai.ly" ? /^\/([a-z\d]+)/i : /\/video\/([a-z\d]+)/i;
      const video =
        inQuery(url, "video", /^\w+$/) ??
        inPath(url, pattern) ??
        /\sdata-video=["'](\w+)/.exec(written)?.[1];
      const player = inPath(url, /^\/player\/(\w+)\.(?:html|js)$/);
      const found = toSong(video, "https://www.dailymotion.com/video/");
      if (!found) return undefined;
      return player
        ? { ...found, id: `${video}/${player}` }
        : { ...found, warning: NEEDS_PLAYER_ID + video };
    },
  },
  mixcloud: {
    hosts: /(^|\.)mixcloud\.com$/,
    example: "https://www.mixcloud.com/artist/show/",
    innerUrlParam: "feed",
    read: (url) => toSong(inPath(url, /^\/([^/]+\/[^/]+)\/?$/), "https://www.mixcloud.com/"),
  },
  vidyard: {
    hosts: /(^|\.)vidyard\.com$/,
    example: "https://share.vidyard.com/watch/VIDEO_ID",
    read: (url) =>
      toSong(
        inPath(url, /^\/(?:watch\/)?([\w-]{16,})(?:\.html)?\/?$/),
        "https://share.vidyard.com/watch/",
      ),
  },
  kaltura: {
    hosts: /^(?!cf).+\.kaltura\.com$/,
    example: "the embed's, which has partner_id, uiconf_id and entry_id in it",
    read(url, written) {
      const [partner, player, entry] = ["(?:partner_id|/p)", "uiconf_id", "entry_id"].map(
        (key) => new RegExp(String.raw`${key}[/=](\w+)`).exec(url.href)?.[1],
      );
      const id = entry ?? /entryId["']?\s*:\s*["'](\w+)/.exec(written)?.[1];
      if (!partner || !player || !id) return undefined;
      const kind = url.pathname.includes("embedPlaykitJs")
        ? "embedPlaykitJs"
        : `sp/${partner}00/embedIframeJs`;
      const host = url.hostname.replace(/^www\./, "cdnapisec.");
      const path = `p/${partner}/${kind}/uiconf_id/${player}/partner_id/${partner}`;
      return toSong(id, `https://${host}/${path}?iframeembed=true&entry_id=`);
    },
  },
};
