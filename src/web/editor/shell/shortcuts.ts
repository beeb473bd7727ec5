import { redo, undo } from "../state/edits";
import { sync } from "../state/files";
import { say } from "../state/notices";
import { flushTyping } from "../state/typing";
import { t } from "../words/words";

type Keys = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey">;

/** The key's name in lower case. On a non-Latin layout, the Latin letter of the physical key. */
export function keyOf({ key, code }: Keys): string {
  const isLatin = /^[ -~]+$/.test(key) && key !== "Process";
  return (isLatin ? key : code.replace("Key", "")).toLowerCase();
}

export const hasCommand = ({ ctrlKey, metaKey }: Keys) => ctrlKey || metaKey;

/** A field that is no file's, such as a new post's title, keeps the browser's own undo. */
const hasOwnUndo = (target: EventTarget | null) =>
  target instanceof HTMLInputElement &&
  target.value !== "" &&
  target.matches(".nameForm *, [type=search]");

function saveNow(): void {
  flushTyping();
  void sync();
  say(t("savesItself"));
}

export function listenForShortcuts(): void {
  addEventListener(
    "keydown",
    (event) => {
      if (!hasCommand(event) || event.altKey || event.isComposing || hasOwnUndo(event.target))
        return;
      const command = { z: event.shiftKey ? redo : undo, y: redo, s: saveNow }[keyOf(event)];
      if (command) event.preventDefault();
      command?.();
    },
    true,
  );
  // Undo in the browser's own menus.
  addEventListener("beforeinput", (event) => {
    const command = { historyUndo: undo, historyRedo: redo }[event.inputType];
    if (!command || hasOwnUndo(event.target)) return;
    event.preventDefault();
    command();
  });
  // A file that is dropped beside its target would replace the editor.
  for (const name of ["dragover", "drop"] as const)
    addEventListener(
      name,
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
}
