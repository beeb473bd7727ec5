import type { FileMap } from "../output/mediaFiles";
import type { Tools } from "../tools";
import { addSubset } from "./fontSubset";

const HANGUL = /\p{Script=Hangul}/gu;
const RANGE = "U+1100-11ff,U+3130-318f,U+ac00-d7a3";
/** The Korean system fonts of Windows, Apple devices and Linux, by weight. */
const INSTALLED = {
  400: ["MalgunGothic", "AppleSDGothicNeo-Regular", "NanumGothic"],
  700: ["MalgunGothicBold", "AppleSDGothicNeo-Bold", "NanumGothicBold"],
};
/** Android's font has one weight, like the subset, so the browser synthesizes bold. */
const ON_ANDROID = "local(NotoSansCJKkr-Regular)";

/** The Hangul in browsers' Korean dates and times. Node's `Intl` may format them differently. */
export const KOREAN_TIME = "오전 오후 년 월 화 수 목 금 토 일요일 시 분 초";

function fontFaceRule(family: string, weight: string, sources: string[]): string {
  return `@font-face{font-family:${family};font-weight:${weight};font-display:swap;src:${sources.join()};unicode-range:${RANGE}}`;
}

/**
 * Adds a subset of the bundled font with this text's Hangul, and returns the CSS that makes it the
 * last fallback. Only a device with none of the usual Korean fonts fetches it.
 *
 * These families cover only Hangul, and come first in every font stack. If they follow a system
 * font, Chromium keeps the missing-glyph boxes that it drew while the subset was loading.
 */
export async function addHangulFont(
  text: string,
  typeface: Uint8Array,
  base: string,
  files: FileMap,
  tools: Tools,
): Promise<string> {
  const letters = [...new Set(text.match(HANGUL))].sort().join("");
  if (!letters) return "";
  const url = base + (await addSubset("hangul", letters, async () => typeface, files, tools));
  const installed = Object.entries(INSTALLED).map(([weight, names]) =>
    fontFaceRule(
      "DeviceHangul",
      weight,
      names.map((name) => `local(${name})`),
    ),
  );
  const last = fontFaceRule("LastHangul", "400", [ON_ANDROID, `url(${url})`]);
  return `${installed.join("")}${last}:root{--hangul:DeviceHangul,LastHangul,}`;
}
