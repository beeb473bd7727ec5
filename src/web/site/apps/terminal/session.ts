import {
  type FileNode,
  type FileText,
  findTyped,
  type Located,
  TREE_FILES,
} from "../../../../model/desktop/fileTree";
import type { ReadData } from "../../../../model/desktop/searchIndex";
import type { WordGroups } from "../../../../model/i18n/words";
import type { Shell } from "../../../../model/site/shell";
import type { Openable } from "../../ui/appKit/openFile";
import type { Line } from "./output";

/** All that a command can reach. */
export interface TerminalSession {
  shell: Shell;
  words: WordGroups["terminalApp"];
  language: string;
  read: ReadData;
  /** The working folder. */
  folder: string;
  lastFolder?: string;
  history: string[];
  print(lines: Line[]): void;
  clear(): void;
  exit(): void;
  open(file: Openable): void;
  go(address: string): void;
}

export interface Call {
  session: TerminalSession;
  args: string[];
  /** The letters of its options. */
  flags: string;
  /** What a pipe brings. */
  input?: Line[];
  isPiped: boolean;
  /** The message for a wrong use. */
  usage: string;
  signal: AbortSignal;
  /** Says what went wrong, outside any pipe. With no message, it only stops what follows &&. */
  fail(message?: string): [];
}

export interface Command {
  /** What follows its name. */
  usage?: string;
  /** The options that it takes. Without this, every word is an argument. */
  flags?: string;
  run(call: Call): Line[] | Promise<Line[]>;
}

export const readTree = ({ read }: Pick<TerminalSession, "read">) =>
  read<FileNode>(TREE_FILES.tree);

/** The files that the arguments name. One that is missing is reported. */
export async function locate(
  { session, fail }: Call,
  typed: string[],
): Promise<(Located & { typed: string })[]> {
  const root = await readTree(session);
  return typed.flatMap((one) => {
    const found = findTyped(root, session.folder, one);
    return found ? { ...found, typed: one } : fail(`${one}: ${session.words.noSuchPath}`);
  });
}

export async function readLines({ read }: TerminalSession, { node }: Located): Promise<string[]> {
  return (await read<FileText>(TREE_FILES.text(node.id ?? 0))).lines;
}
