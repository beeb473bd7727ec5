import { HANGUL_RANGE, INSTALLED_HANGUL } from "../../model/fonts/hangul";
import type { FileMap } from "../output/mediaFiles";
import type { Tools } from "../tools";
import { addSubset, splitLetters } from "./fontSubset";

const HANGUL = /[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]/g;
/** `hompy dev` makes no subset, which each new syllable would change. */
const WHOLE_FONT = "static/media/hangul.otf";
/** Android's font has one weight, like the subset, so the browser synthesizes bold. */
const ON_ANDROID = "local(NotoSansCJKkr-Regular)";

/** The Hangul in browsers' Korean dates and times. Node's `Intl` may format them differently. */
export const KOREAN_TIME = "오전 오후 년 월 화 수 목 금 토 일요일 시 분 초";

function fontFaceRule(family: string, weight: string, sources: string[]): string {
  return `@font-face{font-family:${family};font-weight:${weight};font-display:swap;src:${sources.join()};unicode-range:${HANGUL_RANGE}}`;
}

/**
 * Adds subsets of the bundled font with these texts' Hangul, and returns the CSS that makes them
 * the last fallback. Only a device with none of the usual Korean fonts fetches them.
 *
 * These families cover only Hangul, and come first in every font stack. If they follow a system
 * font, Chromium keeps the missing-glyph boxes that it drew while the subset was loading.
 */
export async function addHangulFont(
  texts: [first: string, rest: string],
  typeface: Uint8Array,
  base: string,
  files: FileMap,
  tools: Tools,
): Promise<string> {
  const paths: string[] = [];
  if (tools.isQuick) {
    paths.push(`/${WHOLE_FONT}`);
    files.set(WHOLE_FONT, typeface);
  } else {
    for (const letters of splitLetters(HANGUL, ...texts).filter(Boolean))
      paths.push(await addSubset("hangul", letters, async () => typeface, files, tools));
  }
  if (paths.length === 0) return "";
  // A browser tries the later rule first, and fetches the other only for a letter that is missing.
  const last = paths
    .reverse()
    .map((path) => fontFaceRule("LastHangul", "400", [ON_ANDROID, `url(${base}${path})`]));
  const installed = Object.entries(INSTALLED_HANGUL).map(([weight, names]) =>
    fontFaceRule(
      "DeviceHangul",
      weight,
      names.map((name) => `local(${name})`),
    ),
  );
  return `${installed.join("")}${last.join("")}:root{--hangul:DeviceHangul,LastHangul,}`;
}
