import { fstatSync, writeFileSync } from "node:fs";
import { FileError } from "../disk/writeAtomically";

/** Escape sequences and bidi overrides in untrusted text must not reach the terminal. */
const CONTROL_CHARACTERS = /[^\P{Cc}\n]|\p{Bidi_Control}/gu;

function printable(text: string): string {
  return text.replace(CONTROL_CHARACTERS, "\uFFFD");
}

export function printLine(message: string): void {
  process.stdout.write(`${printable(message)}\n`);
}

/** Throws if a redirect to a file fills the disk. `process.stdout` would cut the file silently. */
function printWhole(text: string): void {
  const { fd } = process.stdout;
  if (!fstatSync(fd).isFile()) return void process.stdout.write(`${text}\n`);
  try {
    writeFileSync(fd, `${text}\n`);
  } catch (error) {
    throw new FileError("The whole output", "written", error);
  }
}

/** When output is redirected, keeps the bidi controls that right-to-left text needs. */
export function printData(text: string): void {
  if (process.stdout.isTTY) printLine(text);
  else printWhole(text.replace(/[^\P{Cc}\n]/gu, "\uFFFD"));
}

/** Escapes control characters rather than replacing them, so that the JSON round-trips. */
export function printJson(value: unknown): void {
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  printWhole(JSON.stringify(value, null, 2).replace(CONTROL_CHARACTERS, escaped));
}

export function printError(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

const WIDTH = 96;

/** Indents an item of a list, and wraps it. */
export function wrapped(line: string): string {
  const parts = line.match(new RegExp(`\\S.{0,${WIDTH - 5}}(?= |$)|\\S+`, "gu")) ?? [];
  return `  ${parts.join("\n    ")}`;
}
