// The Room section's state. Each `Change` returns the next state, with a status message.
import { type Decor, isSameDecor, signatureOf } from "../../../../model/room/decor";
import { PRESETS, type RoomStyle } from "../../../../model/room/presets";
import { t } from "../../words/words";
import { type DecorDraft, withIds } from "./draft";

export interface Editor {
  draft: DecorDraft;
  nextId: number;
  selected?: number;
  /** Ids of the pieces on top of the selected one. Set at its first move, so none join later. */
  riders?: number[];
  message?: string;
}

export type Change = (editor: Editor) => Editor;

export const selectedOf = ({ draft, selected }: Editor) =>
  draft.pieces.find(({ id }) => id === selected);

/** Takes in the room of the settings file, with its pieces in the file's order. Each keeps its id. */
export function following(decor: Decor, editor?: Editor): Editor {
  const { draft, nextId = 0 } = editor ?? {};
  const orderOf = ({ pieces }: Decor) => pieces.map(signatureOf).join(" ");
  if (editor && draft && isSameDecor(draft, decor) && orderOf(draft) === orderOf(decor))
    return editor;
  const pieces = withIds(decor.pieces, nextId, draft?.pieces);
  return {
    selected: editor?.selected,
    draft: { ...decor, pieces },
    nextId: nextId + pieces.length,
  };
}

export const say =
  (message: string): Change =>
  (editor) => ({ ...editor, message });

export const change =
  (changes: Partial<DecorDraft>, message?: string): Change =>
  (editor) => {
    const draft = { ...editor.draft, ...changes };
    if (isSameDecor(draft, editor.draft)) return { ...editor, message };
    return { ...editor, draft, riders: undefined, message };
  };

export const startFrom =
  (style: RoomStyle): Change =>
  (editor) => {
    const pieces = withIds(PRESETS[style].pieces, editor.nextId);
    const started = change({ ...PRESETS[style], pieces }, t("startedOver"))(editor);
    return { ...started, nextId: editor.nextId + pieces.length };
  };
