/** In the order of their chunks' numbers. */
export const SOURCE_NAMES = [
  "file",
  "youtube",
  "soundcloud",
  "vimeo",
  "mux",
  "facebook",
  "streamable",
  "wistia",
  "twitch",
  "dailymotion",
  "mixcloud",
  "vidyard",
  "kaltura",
] as const;

export type SourceName = (typeof SOURCE_NAMES)[number];
export type ProviderName = Exclude<SourceName, "file">;

export interface Song {
  title?: string;
  lang?: string;
  year?: string;
  genre?: string;
  genreLang?: string;
  source: SourceName;
  /** A file, or the song's page at its provider. Absent for the stand-in loop. */
  url?: string;
  /** What the provider's player knows the song by. */
  id?: string;
  startSeconds?: number;
  /** For a file with a picture. */
  isVideo?: true;
}
