import { UnsafeEditError } from "../../../content/edit/text/splices";
import { messageOf } from "../../../model/build/problems";
import { createStore } from "../../site/runtime/store";
import { t } from "../words/words";

export const notices = createStore<{ message: string; warning?: string }>({ message: "" });

/** For the status bar. */
export const say = (message: string) => notices.set({ message });

/** Stays above the form until it is dismissed. */
export const warn = (error: unknown) =>
  notices.set({ warning: error instanceof UnsafeEditError ? t("unsafeEdit") : messageOf(error) });
