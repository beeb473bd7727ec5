// Every change to a file goes through here, which makes it one step of the editor's one history.
import type { Texts } from "../../../content/edit/form/form";
import { clashesIn, resolved } from "../../../content/edit/text/merge";
import type { FileText } from "../../../model/editor/protocol";
import { createStore } from "../../site/runtime/store";
import { t } from "../words/words";
import { fileNamed, mergeFile, putText, sync, textOf } from "./files";
import { say, warn } from "./notices";
import { afterTyping, flushTyping } from "./typing";

const MAX_STEPS = 200;
/** Typing is one step until it pauses, or has gone on for long. */
const RUN = { pauseMs: 1200, longestMs: 8000 };

export type Change = (texts: Texts) => void;

/** What happens to a file that is not text. `undo` runs after the texts are back, `redo` before. */
export interface Effect {
  undo(): Promise<void>;
  redo(): Promise<void>;
}

interface Step {
  texts: Map<string, { before: FileText; after: FileText }>;
  /** Where it was made, which undoing it shows. */
  route: string;
  effect?: Effect;
  run?: { key: string; startedAt: number; lastAt: number };
}

export const steps = createStore<{ past: Step[]; future: Step[] }>({ past: [], future: [] });

const currentOf = (name: string) => fileNamed(name)?.text ?? null;

/** The last step, if typing in this field continues it. */
function continued(key: string | undefined): Step | undefined {
  const { past, future } = steps.get();
  const [last, now] = [past.at(-1), performance.now()];
  const isRecent =
    last?.run && now - last.run.lastAt < RUN.pauseMs && now - last.run.startedAt < RUN.longestMs;
  const isIntact = [...(last?.texts ?? [])].every(([name, { after }]) => currentOf(name) === after);
  return key && last?.run?.key === key && isRecent && isIntact && !future[0] ? last : undefined;
}

/** Returns whether the change could be made. If not, nothing has changed, and a notice says why. */
export function edit(
  change: Change,
  options: { key?: string; route?: string; effect?: Effect } = {},
): boolean {
  flushTyping();
  const { key, effect, route = location.hash } = options;
  const last = continued(key);
  // Starting again from before the run keeps `Note:` on the way to `Note: x` from leaving quotes.
  const texts = new Map(
    [...(last?.texts ?? [])].map(([name, { before }]) => [name, { before, after: before }]),
  );
  try {
    change({
      get: (name) => (texts.has(name) ? (texts.get(name)?.after ?? "") : textOf(name)),
      put(name, after) {
        const before = texts.has(name) ? (texts.get(name)?.before ?? null) : currentOf(name);
        texts.set(name, { before, after });
      },
    });
  } catch (error) {
    warn(error);
    return false;
  }
  for (const [name, { before, after }] of texts) {
    if (after !== currentOf(name)) putText(name, after);
    if (before === after) texts.delete(name);
  }
  const now = performance.now();
  const run = key ? { key, startedAt: last?.run?.startedAt ?? now, lastAt: now } : undefined;
  const step = texts.size > 0 || effect ? [{ texts, route, effect, run }] : [];
  if (step[0] || last) {
    const earlier = steps.get().past.filter((one) => one !== last);
    steps.set({ past: [...earlier, ...step].slice(-MAX_STEPS), future: [] });
  }
  return true;
}

/** For a field's own text. `change` must set that whole, since only the last of a run is kept. */
export function editTyped(key: string, change: Change): void {
  const route = location.hash;
  afterTyping(key, () => edit(change, { key, route }));
}

/** Applies a step to the files as they are now, so that what others have changed since stays. */
function replay({ texts }: Step, from: "before" | "after", to: "before" | "after"): void {
  const results = [...texts].map(([name, sides]) => {
    const current = currentOf(name);
    if (current === sides[from] || current === sides[to]) return { name, text: sides[to] };
    const merged = mergeFile(sides[from], current, sides[to]);
    if (clashesIn(merged)[0]) throw new Error(t("cannotUndo", { file: name }));
    return { name, text: resolved(merged, "mine") };
  });
  for (const { name, text } of results) putText(name, text);
}

let turn: Promise<unknown> = Promise.resolve();

/** For a step that waits for the server. Undo waits in turn, so that it undoes that step. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = turn.then(work);
  turn = result.catch(() => {});
  return result;
}

function travel(isUndo: boolean): void {
  flushTyping();
  void inTurn(async () => {
    const { past, future } = steps.get();
    const step = (isUndo ? past : future).at(-1);
    if (!step) return say(t(isUndo ? "nothingToUndo" : "nothingToRedo"));
    const [from, to] = isUndo ? (["past", "future"] as const) : (["future", "past"] as const);
    // A step that fails is dropped, so that those behind it can still be reached.
    steps.set({ [from]: steps.get()[from].slice(0, -1) });
    try {
      if (!isUndo) await step.effect?.redo();
      replay(step, isUndo ? "after" : "before", isUndo ? "before" : "after");
      if (isUndo && step.effect) await sync().then(step.effect.undo);
      steps.set({ [to]: [...steps.get()[to], { ...step, run: undefined }] });
      location.hash = step.route;
      say(t(isUndo ? "undone" : "redone"));
    } catch (error) {
      warn(error);
    }
  });
}

export const undo = () => travel(true);
export const redo = () => travel(false);
