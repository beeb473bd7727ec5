// The wizard's state as the server last told it, and the requests that change it.
import type { SetupChoices, SetupState } from "../../../model/editor/setup";
import { createStore } from "../../site/runtime/store";
import { bytes, json } from "../state/api";
import { inTurn, steps } from "../state/edits";
import { sync } from "../state/files";
import { notices, warn } from "../state/notices";
import { refreshSite } from "../state/site";
import { flushTyping } from "../state/typing";

/** `busy` says what the server is doing. */
export const setup = createStore<{ state?: SetupState; busy?: string }>({});

export const loadSetup = () => json("setup/state").then((state) => setup.set({ state }), warn);
export const sourcePdf = () => bytes("setup/source");

/** Resolves to whether it worked. A second press meanwhile does nothing. */
export async function ask(
  busy: string,
  name: string,
  query = {},
  body: object = {},
): Promise<boolean> {
  if (setup.get().busy) return false;
  setup.set({ busy });
  notices.set({ warning: undefined });
  try {
    flushTyping();
    await sync();
    setup.set({ state: await inTurn(() => json(`setup/${name}`, query, body)) });
    return true;
  } catch (error) {
    warn(error);
    return false;
  } finally {
    setup.set({ busy: undefined });
  }
}

export async function startFrom(busy: string, file?: File): Promise<boolean> {
  if (!(await ask(busy, file ? "import" : "blank", { name: file?.name ?? "" }, file))) return false;
  // Undo must not reach into the resume before this one.
  steps.set({ past: [], future: [] });
  await refreshSite();
  return true;
}

/** Shows at once, since a tick that waits for the server feels broken. */
export function choose(choices: Partial<SetupChoices>): void {
  const { state } = setup.get();
  setup.set({ state: state && { ...state, ...choices } });
  inTurn(() => json("setup/choose", {}, choices)).catch((error: unknown) => {
    warn(error);
    return loadSetup();
  });
}
