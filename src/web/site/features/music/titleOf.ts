import type { WordGroups } from "../../../../model/i18n/words";
import type { Song } from "../../../../model/music/music";

export function titleOf({ title, year, url }: Song, words: WordGroups["music"]): string {
  const name = title ?? (url ? words.musicInfo : words.standInTitle);
  return year ? `${name} (${year})` : name;
}
