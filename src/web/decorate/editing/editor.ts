// The decorator's state. Each function gives the next one, with a sentence on what happened.
import { isSameDecor, type SavedRoom } from "../../../model/decor";
import { PRESETS, type RoomStyle } from "../../../model/room/presets";
import { type Draft, identified, type SavedDraft } from "./draft";
import { type History, historyOf, pushed, redone, undone } from "./history";

export interface Editor {
  saved: SavedDraft;
  history: History<Draft>;
  nextId: number;
  selected?: number;
  /** What the selected piece has carried since its first step, so that it picks up nothing on the way. */
  riders?: number[];
  message: string;
}

export type Change = (editor: Editor) => Editor;

export const draftOf = ({ history }: Editor) => history.present;

export const selectedOf = (editor: Editor) =>
  draftOf(editor).pieces.find(({ id }) => id === editor.selected);

export const isDirty = (editor: Editor) => !isSameDecor(draftOf(editor), editor.saved.decor);

export function editorOf(room: SavedRoom): Editor {
  const decor = { ...room.decor, pieces: identified(room.decor.pieces, 0) };
  return {
    saved: { ...room, decor },
    history: historyOf(decor),
    nextId: decor.pieces.length,
    message: room.hasRoom
      ? "Drag a piece, or add one from the catalogue."
      : "Your site has no room yet. Save adds this one.",
  };
}

export const say =
  (message: string): Change =>
  (editor) => ({ ...editor, message });

/** One step of the history, unless nothing changes. */
export const change =
  (changes: Partial<Draft>, message: string): Change =>
  (editor) => {
    const draft = { ...draftOf(editor), ...changes };
    if (isSameDecor(draft, draftOf(editor))) return { ...editor, message };
    return { ...editor, history: pushed(editor.history, draft), riders: undefined, message };
  };

export const startFrom =
  (style: RoomStyle): Change =>
  (editor) => {
    const pieces = identified(PRESETS[style].pieces, editor.nextId);
    const message = `Started from the ${style}. Undo brings your room back.`;
    const started = change({ ...PRESETS[style], pieces }, message)(editor);
    return { ...started, nextId: editor.nextId + pieces.length };
  };

export const undo: Change = (editor) => {
  const history = undone(editor.history);
  if (!history) return say("Nothing to undo.")(editor);
  return {
    ...editor,
    history,
    riders: undefined,
    message: `Undid step ${history.past.length + 1}.`,
  };
};

export const redo: Change = (editor) => {
  const history = redone(editor.history);
  if (!history) return say("Nothing to redo.")(editor);
  return { ...editor, history, riders: undefined, message: `Redid step ${history.past.length}.` };
};

/** The file now has this room, which came from `sent`. The draft may have gone on since. */
export const markSaved =
  (room: SavedRoom, sent: Draft): Change =>
  (editor) => {
    const pieces = identified(room.decor.pieces, editor.nextId, sent.pieces);
    return {
      ...editor,
      saved: { ...room, decor: { ...room.decor, pieces } },
      nextId: editor.nextId + pieces.length,
      message: `Saved to ${room.file}.`,
    };
  };

/** Shows the file's room. The draft is one undo away. */
export const load =
  (room: SavedRoom): Change =>
  (editor) => {
    const loaded = markSaved(room, editor.saved.decor)(editor);
    const advice = isDirty(editor) ? " Undo brings your draft back." : "";
    return change(loaded.saved.decor, `Loaded the room in ${room.file}.${advice}`)(loaded);
  };
