import type { FileMap } from "../output/mediaFiles";
import type { Tools } from "../tools";
import { addSubset } from "./fontSubset";

const HANGUL = /\p{Script=Hangul}/gu;
const RANGE = "U+1100-11ff,U+3130-318f,U+ac00-d7a3";
/** The faces of Windows, Apple devices and Linux, by weight. */
const INSTALLED = {
  400: ["MalgunGothic", "AppleSDGothicNeo-Regular", "NanumGothic"],
  700: ["MalgunGothicBold", "AppleSDGothicNeo-Bold", "NanumGothicBold"],
};
/** Android's face has one weight, as the cut does, so the browser makes its bold. */
const ON_ANDROID = "local(NotoSansCJKkr-Regular)";

/** What a browser writes in a Korean clock or calendar. Node's own `Intl` may word them otherwise. */
export const KOREAN_TIME = "오전 오후 년 월 화 수 목 금 토 일요일 시 분 초";

function face(family: string, weight: string, sources: string[]): string {
  return `@font-face{font-family:${family};font-weight:${weight};font-display:swap;src:${sources.join()};unicode-range:${RANGE}}`;
}

/**
 * Adds a cut of the bundled face with the Hangul of this text, and returns the rules that make it
 * the last fallback. Only a device with none of the usual Korean fonts fetches it.
 *
 * These faces have no Latin letters, and lead every font stack. Behind a system font, Chromium
 * keeps the boxes that it drew while the cut was loading.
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
    face(
      "DeviceHangul",
      weight,
      names.map((name) => `local(${name})`),
    ),
  );
  const last = face("LastHangul", "400", [ON_ANDROID, `url(${url})`]);
  return `${installed.join("")}${last}:root{--hangul:DeviceHangul,LastHangul,}`;
}
