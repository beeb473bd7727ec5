import type { ProviderName } from "../../model/music/music";

const PROFILE_LIST = "a list of a profile";
const SUGGESTIONS = "a page of search results or suggestions";

/** Each provider's pages that list many songs. Patterns match the host plus the path. */
const COLLECTIONS: Partial<Record<ProviderName, Record<string, RegExp>>> = {
  youtube: {
    "a playlist": /\/(playlist|embed\/videoseries)$/,
    "a channel's live stream": /\/(live_stream|live)$/,
    "a channel": /\.com\/(@|(c|channel|user)\/|(?!(watch|embed|results)$)[\w-]+$)/,
  },
  soundcloud: {
    [SUGGESTIONS]: /\.com\/(discover|search|tags|charts|stations|you)(\/|$)/,
    "a playlist": /\.com\/(playlists\/|[^/]+\/sets(\/|$))/,
    "a profile": /^api.*\.com\/users\//,
    [PROFILE_LIST]:
      /\.com\/[^/]+\/(tracks|popular-tracks|albums|reposts|likes|spotlight|comments|followers|following)$/,
  },
  vimeo: {
    "a showcase": /\/(showcase|album)s?\/[^/]+(\/embed)?$/,
    "a live event": /\/event\/(?!.*\/videos\/)/,
    "a channel": /\/channels\/[^/]+$/,
    "a group": /\/groups\/[^/]+$/,
    "a folder": /\/folders?\/[^/]+$/,
  },
  wistia: {
    "a playlist": /\/playlists\//,
    "a channel": /\/channels?\//,
  },
  twitch: {
    [SUGGESTIONS]: /\.tv\/(directory|search|videos$)(\/|$)/,
    "a collection": /\.tv\/collections\//,
  },
  dailymotion: { "a playlist": /\/playlist\// },
  mixcloud: {
    [SUGGESTIONS]: /\.com\/(discover|genres|tag|search|dashboard)(\/|$)/,
    "a live stream": /\.com\/live\//,
    "a playlist": /\.com\/[^/]+\/playlists(\/|$)/,
    [PROFILE_LIST]: /\.com\/[^/]+\/(uploads|favorites|listens|stream|reposts|followers|following)$/,
  },
};

/** The kind of collection that a URL points to, such as "a playlist". */
export function collectionKindOf(provider: ProviderName, url: URL): string | undefined {
  // These parameters select a single video, as in a Vimeo showcase.
  if (url.searchParams.has("video") || url.searchParams.has("v")) return undefined;
  const page = url.hostname + url.pathname.replace(/\/$/, "");
  return Object.entries(COLLECTIONS[provider] ?? {}).find(([, pattern]) => pattern.test(page))?.[0];
}
