// Plays a terminal recording through xterm.js, and keeps each screen that it shows.
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { Terminal } from "@xterm/headless";
import {
  type Cast,
  type ScreenFrames,
  type ScreenLine,
  textOfLine,
} from "../../model/embeds/screen";
import { readLine } from "./screenLines";

const MAX_PAUSE_SECONDS = 2;
const MAX_FRAMES_PER_SECOND = 20;
/** A longer recording gets fewer frames a second, so that its file stays small. */
const MAX_FRAMES = 3000;
const CURSOR_VISIBILITY = 25;
/** xterm.js loops as many times as a sequence asks, such as to insert a billion lines. */
const HUGE_COUNT = /(?<=\[)\d{4,}(?=[@A-Za-z])/g;

function withShortPauses({ events, idleSeconds = MAX_PAUSE_SECONDS }: Cast): Cast["events"] {
  const longest = Math.min(Math.abs(idleSeconds), MAX_PAUSE_SECONDS);
  let [before, now] = [events[0]?.[0] ?? 0, 0];
  return events.map(([time, kind, data]) => {
    now += Math.min(time - before, longest);
    before = time;
    return [now, kind, data];
  });
}

function openTerminal({ columns, rows }: Cast) {
  const terminal = new Terminal({
    cols: columns,
    rows,
    scrollback: 0,
    allowProposedApi: true,
    logLevel: "off",
  });
  // Without this an emoji is one column wide, and two in the terminal that was recorded.
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  const cursor = { isShown: true };
  for (const final of ["h", "l"]) {
    terminal.parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
      if (modes.includes(CURSOR_VISIBILITY)) cursor.isShown = final === "h";
      return false;
    });
  }
  return { terminal, cursor };
}

export async function emulate(cast: Cast) {
  const events = withShortPauses(cast);
  const seconds = Math.round((events.at(-1)?.[0] ?? 0) * 100) / 100;
  const step = Math.max(1 / MAX_FRAMES_PER_SECOND, seconds / MAX_FRAMES);
  const { terminal, cursor } = openTerminal(cast);
  const cell = terminal.buffer.active.getNullCell();
  const lines: ScreenLine[] = [[]];
  const indexes = new Map([["[]", 0]]);
  const frames: ScreenFrames["frames"] = [[0]];
  let [columns, lastRows] = [1, ""];

  function keepScreen(time: number): void {
    const buffer = terminal.buffer.active;
    const rows = Array.from({ length: terminal.rows }, (_, y) => {
      const row = buffer.getLine(buffer.baseY + y);
      if (!row) return 0;
      const { line, width } = readLine(
        row,
        cell,
        cursor.isShown && y === buffer.cursorY ? buffer.cursorX : -1,
      );
      const key = JSON.stringify(line);
      if (!indexes.has(key)) indexes.set(key, lines.push(line) - 1);
      columns = Math.max(columns, Math.min(width, terminal.cols));
      return indexes.get(key) ?? 0;
    });
    while (rows.at(-1) === 0) rows.pop();
    if (`${rows}` !== lastRows) frames.push([Math.round(time * 100) / 100, ...rows]);
    lastRows = `${rows}`;
  }

  // Writes are parsed later, in order, and each callback runs right after its own.
  let output = "";
  for (const [index, [time, kind, data]] of events.entries()) {
    const next = events[index + 1];
    const endsFrame = !next || Math.floor(next[0] / step) > Math.floor(time / step);
    if (kind === "o") output += data;
    if (kind === "o" && !endsFrame) continue;
    terminal.write(output.replace(HUGE_COUNT, "999"), () => {
      const [width = 1, height = 1] = data.split("x", 2).map(Number);
      if (kind === "r") terminal.resize(width, height);
      if (endsFrame) keepScreen(time);
    });
    output = "";
  }
  await new Promise<void>((resolve) => terminal.write("", resolve));
  terminal.dispose();

  // A full-screen program leaves a blank screen, which would show a reader nothing.
  const screenOf = ([, ...rows]: number[]) => rows.map((index) => lines[index] ?? []);
  const last = frames.findLast((frame) => screenOf(frame).some((line) => textOfLine(line).trim()));
  const rows = Math.max(1, ...frames.map(({ length }) => length - 1));
  const shown = screenOf(last ?? []);
  const lastScreen = Array.from({ length: rows }, (_, y) => shown[y] ?? []);
  return { frames: JSON.stringify({ lines, frames }), columns, seconds, lastScreen };
}
