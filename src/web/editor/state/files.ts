// The open files, and their way to the disk and back. The disk is the truth: a save names the text
// that it started from, and any other there is merged in or shown as a conflict.
import { useEffect } from "react";
import {
  type Clash,
  clashesIn,
  type Merged,
  mergeTexts,
  resolved,
} from "../../../content/edit/text/merge";
import { messageOf } from "../../../model/build/problems";
import type { FileText } from "../../../model/editor/protocol";
import { createStore, useStore } from "../../site/runtime/store";
import { api, OfflineError } from "./api";
import { flushTyping } from "./typing";

export interface OpenFile {
  /** What the disk held when it was last seen. */
  base: FileText;
  text: FileText;
  /** A save that has had no answer. It may be on the disk, so it is repeated before any other. */
  sent?: FileText;
  /** What the disk holds now, while that cannot be merged with `text`. */
  conflict?: { theirs: FileText };
  /** Why it cannot be read or saved. */
  error?: string;
}

export const files = createStore<{ open: Record<string, OpenFile>; isOffline: boolean }>({
  open: {},
  isOffline: false,
});

const RETRY_MS = 1000;

export const fileNamed = (name: string): OpenFile | undefined => files.get().open[name];
export const textOf = (name: string) => fileNamed(name)?.text ?? "";
export const isDirty = ({ base, text, sent = base }: OpenFile) => base !== text || sent !== base;

function update(name: string, changes: Partial<OpenFile>): void {
  const file = { base: null, text: null, ...fileNamed(name), ...changes };
  files.set({ open: { ...files.get().open, [name]: file } });
}

/** A file that one side has removed or made cannot be merged line by line. */
export function mergeFile(base: FileText, mine: FileText, theirs: FileText): Merged {
  const isWhole = base === null || mine === null || theirs === null;
  return isWhole ? [{ mine: mine ?? "", theirs: theirs ?? "" }] : mergeTexts(base, mine, theirs);
}

function takeIn(name: string, theirs: FileText): void {
  if (theirs !== fileNamed(name)?.base) flushTyping();
  const file = fileNamed(name);
  const settled = { base: theirs, conflict: undefined, error: undefined };
  if (file && theirs === file.base) {
    if (file.conflict || (file.error && !isDirty(file))) update(name, settled);
  } else if (!file || !isDirty(file) || file.text === theirs)
    update(name, { ...settled, text: theirs });
  else {
    const merged = mergeFile(file.base, file.text, theirs);
    if (clashesIn(merged)[0]) update(name, { conflict: { theirs } });
    else update(name, { ...settled, text: resolved(merged, "mine") });
  }
}

const needsSave = (file: OpenFile | undefined) => file && isDirty(file) && !file.conflict;

async function exchange(name: string): Promise<void> {
  const file = fileNamed(name);
  if (file && needsSave(file)) {
    const { base, sent = file.text } = file;
    update(name, { sent });
    const { isSaved, text } = await api.save(name, { base, text: sent }).catch((error) => {
      if (!(error instanceof OfflineError)) update(name, { sent: undefined });
      throw error;
    });
    update(name, { sent: undefined, ...(isSaved && { base: sent, error: undefined }) });
    if (!isSaved) takeIn(name, text);
  } else takeIn(name, (await api.read(name)).text);
  if (needsSave(fileNamed(name))) queue.add(name);
}

const queue = new Set<string>();
let running: Promise<void> | undefined;

async function runQueue(): Promise<void> {
  for (const name of queue) {
    queue.delete(name);
    try {
      await exchange(name);
      if (files.get().isOffline) files.set({ isOffline: false });
    } catch (error) {
      if (error instanceof OfflineError) {
        queue.add(name);
        files.set({ isOffline: true });
        setTimeout(sync, RETRY_MS);
        break;
      }
      update(name, { error: messageOf(error) });
    }
  }
  running = undefined;
}

/** Saves these files if they have changed here, or else reads them again. One at a time, in order. */
export function sync(...names: string[]): Promise<void> {
  for (const name of names) queue.add(name);
  running ??= Promise.resolve().then(runQueue);
  return running;
}

export function putText(
  name: string,
  text: FileText,
  from?: Pick<OpenFile, "base" | "sent">,
): void {
  // The disk would turn half a surrogate pair into U+FFFD, and so never match.
  update(name, { text: text?.replace(/\p{Cs}/gu, "\ufffd") ?? null, ...from });
  void sync(name);
}

/** Keeps one side of each clash. The other side's whole text goes into the Recycle Bin first. */
export async function resolveConflict(name: string, side: keyof Clash): Promise<void> {
  flushTyping();
  const before = fileNamed(name);
  if (!before?.conflict) return;
  const sides = { mine: before.text, theirs: before.conflict.theirs };
  const other = sides[side === "mine" ? "theirs" : "mine"];
  if (other !== null) await api.remove(name, { text: other });
  const now = fileNamed(name);
  if (now?.text !== before.text || now.conflict?.theirs !== sides.theirs) return;
  const text = sides[side] && resolved(mergeFile(before.base, sides.mine, sides.theirs), side);
  update(name, { conflict: undefined });
  putText(name, text, { base: sides.theirs });
}

/** How many components show each file. */
const shown = new Map<string, number>();

export const syncShown = () => sync(...shown.keys());

/** Opens files, and renders again when any changes. False until all have been read. */
export function useFiles(names: string[]): boolean {
  const { open } = useStore(files);
  const key = names.join("\0");
  useEffect(() => {
    const own = key.split("\0").filter(Boolean);
    const count = (by: number) => {
      for (const name of own) {
        const users = (shown.get(name) ?? 0) + by;
        if (users > 0) shown.set(name, users);
        else shown.delete(name);
      }
    };
    count(1);
    void sync(...own);
    return () => count(-1);
  }, [key]);
  return names.every((name) => open[name]);
}
