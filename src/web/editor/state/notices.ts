import { UnsafeEditError } from "../../../content/edit/text/splices";
import { messageOf } from "../../../model/build/problems";
import { createStore } from "../../site/runtime/store";
import { t } from "../words/words";

export const notices = createStore<{ message: string; warning?: string }>({ message: "" });

const MESSAGE_MS = 8000;
let expiry: ReturnType<typeof setTimeout> | undefined;

/** For the status bar, until it is stale. */
export function say(message: string): void {
  clearTimeout(expiry);
  notices.set({ message });
  expiry = setTimeout(() => notices.set({ message: "" }), MESSAGE_MS);
}

/** Stays above the form until it is dismissed. */
export const warn = (error: unknown) =>
  notices.set({ warning: error instanceof UnsafeEditError ? t("unsafeEdit") : messageOf(error) });
