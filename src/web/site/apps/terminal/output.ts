import type { LocatedNode } from "../../../../model/desktop/fileTree";
import type { Openable } from "../../ui/appKit/openFile";
import { quote } from "./parse";

/** A run of text. A click opens its `file`, or executes its `run` command. */
export interface Span {
  text: string;
  tone?: "prompt" | "folder" | "heading" | "term" | "dim" | "error" | "match";
  file?: Openable;
  run?: string;
  /** An external URL. */
  link?: string;
}

export type Line = Span[];

export const plain = (text: string, tone?: Span["tone"]): Line => [{ text, tone }];
export const textOf = (line: Line) => line.map(({ text }) => text).join("");
export const commandSpan = (run: string): Span => ({ text: run, run });

export const spaced = (spans: Span[]): Line =>
  spans.flatMap((span, index) => (index > 0 ? [{ text: "  " }, span] : span));

export function fileSpan({ path, node }: LocatedNode, text = node.name): Span {
  if (node.children)
    return { text: `${text.replace(/\/$/, "")}/`, tone: "folder", run: `ls ${quote(path)}` };
  return { text, file: { path, kind: node.kind, song: node.song } };
}
