// A terminal recording as the browser gets it: finished screens, with no escape codes.

/** `styles` is a list of words: a colour `f0` to `f15`, a background `b0` to `b15`, `bold` and so on. */
export type ScreenRun = [text: string, styles?: string];
export type ScreenLine = ScreenRun[];

export interface ScreenFrames {
  /** Each distinct line, once. */
  lines: ScreenLine[];
  /** In order of time: the time in seconds, then each row as an index into `lines`. */
  frames: [seconds: number, ...rows: number[]][];
}

/** An asciicast without its input and environment. */
export interface Cast {
  columns: number;
  rows: number;
  /** The longest pause that the recording asks for. */
  idleSeconds?: number;
  /** Output, and resizes such as "80x24". Times count from the start. */
  events: [seconds: number, kind: "o" | "r", data: string][];
}

export const textOfLine = (line: ScreenLine) => line.map(([text]) => text).join("");
