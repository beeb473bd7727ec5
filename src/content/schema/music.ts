import { z } from "zod";
import { annotated, arrayOf, field, fileName, group, properName, text, withControl } from "./parts";

export const meansNoMusic = (written: string) => /^(off|no|none|false)$/i.test(written);

const song = group({
  title: field(properName.optional(), "Title", "제목"),
  year: field(text.optional(), "Year", "연도"),
  genre: field(text.optional(), "Genre", "장르"),
  url: field(
    withControl(fileName.optional(), "song"),
    [
      "File or address",
      "The song's address at a provider such as YouTube, or a file in this folder or on the web.",
    ],
    ["파일 또는 주소", "YouTube 같은 서비스의 주소, 또는 이 폴더나 웹에 있는 파일입니다."],
    "file",
  ),
});

/** `conform` reads a lone word as a song's URL, and leaves "false" and "none" as strings. */
export const musicSchema = z
  .preprocess(
    (written) =>
      typeof written === "string" && meansNoMusic(written) ? [{ url: written }] : written,
    arrayOf(annotated(song, { shorthand: "url" })).default([]),
  )
  .transform((songs) => (songs.length === 1 && meansNoMusic(songs[0]?.url ?? "") ? "off" : songs));
