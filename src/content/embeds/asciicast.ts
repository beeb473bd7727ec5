// Reads asciicast 2 and 3. Only output and resizes are kept: input may hold a password, and the
// header holds the environment and the command.
import { z } from "zod";
import type { ListedFile } from "../../model/build/files";
import { PlainError } from "../../model/build/problems";
import type { Cast } from "../../model/embeds/screen";
import { decodeFile } from "../folder/decodeText";
import { MEGABYTE } from "../folder/folder";

const MAX_MEGABYTES = 10;
const MAX_SIZE = { columns: 300, rows: 100 };
/** Output that no screen shows, such as a window's title with the name of the host. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: an escape sequence.
const SYSTEM_COMMAND = /\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;

const cells = z.int().positive();
const common = { idle_time_limit: z.number().nullish() };
const headerSchema = z.union([
  z.object({ version: z.literal(2), width: cells, height: cells, ...common }),
  z.object({ version: z.literal(3), term: z.object({ cols: cells, rows: cells }), ...common }),
]);
const eventSchema = z.tuple([z.number().nonnegative(), z.string(), z.unknown()]);

function parseLine<Value>(line: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function checkSize(columns = 0, rows = 0): void {
  if (columns > MAX_SIZE.columns || rows > MAX_SIZE.rows) {
    const limit = `${MAX_SIZE.columns}×${MAX_SIZE.rows}`;
    throw new PlainError(`its terminal is ${columns}×${rows}, and the limit is ${limit}`);
  }
}

/** Throws an error whose message ends a sentence about the file, and never quotes the file. */
export function readCast(file: ListedFile): Cast {
  if (file.size > MAX_MEGABYTES * MEGABYTE)
    throw new PlainError(`it is larger than the limit of ${MAX_MEGABYTES} MB`);
  const [first, ...rest] = decodeFile(file.read())
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line, number: index + 1 }))
    .filter(({ line }) => !/^\s*(#|$)/.test(line));
  const header = parseLine(first?.line ?? "", headerSchema);
  if (!header) throw new PlainError("it is not asciicast 2 or 3; `asciinema convert` makes that");
  const [columns, rows] =
    header.version === 2 ? [header.width, header.height] : [header.term.cols, header.term.rows];
  checkSize(columns, rows);

  const events: Cast["events"] = [];
  let now = 0;
  for (const { line, number } of rest) {
    const [time, kind, data] = parseLine(line, eventSchema) ?? [];
    if (time === undefined) throw new PlainError(`its line ${number} is not an event`);
    now = header.version === 3 ? now + time : Math.max(now, time);
    if (typeof data !== "string") continue;
    const isResize = kind === "r" && /^[1-9]\d*x[1-9]\d*$/.test(data);
    if (isResize) checkSize(...data.split("x").map(Number));
    if (isResize || kind === "o")
      events.push([now, isResize ? "r" : "o", data.replace(SYSTEM_COMMAND, "")]);
  }
  return { columns, rows, idleSeconds: header.idle_time_limit || undefined, events };
}

/** As asciicast 2, which every player reads. */
export function formatCast({ columns, rows, idleSeconds, events }: Cast): Buffer {
  const header = { version: 2, width: columns, height: rows, idle_time_limit: idleSeconds };
  return Buffer.from([header, ...events].map((one) => `${JSON.stringify(one)}\n`).join(""));
}
