import { fill } from "../../../model/i18n/fill";
import { storedValue } from "../../site/runtime/storage";
import { createStore } from "../../site/runtime/store";
import { ROOM_WORDS } from "./roomWords";
import { SECTION_WORDS } from "./sectionWords";
import { SETUP_WORDS } from "./setupWords";
import { SHELL_WORDS } from "./shellWords";

/** Each is [English, Korean]. English may have "singular|plural", which {n} chooses between. */
export const WORDS = { ...SHELL_WORDS, ...SECTION_WORDS, ...ROOM_WORDS, ...SETUP_WORDS };
export type WordKey = keyof typeof WORDS;

type UiLanguage = "en" | "ko";

const stored = storedValue("localStorage", "hompy-editor-language");

export const interfaceLanguage = createStore<{ language: UiLanguage }>({
  language: `${stored.read() ?? globalThis.navigator?.language}`.startsWith("ko") ? "ko" : "en",
});

export const uiLanguage = () => interfaceLanguage.get().language;

export function setUiLanguage(language: UiLanguage): void {
  stored.write(language);
  interfaceLanguage.set({ language });
}

export function t(key: WordKey, values: Record<string, string | number> = {}): string {
  const forms = `${WORDS[key][uiLanguage() === "ko" ? 1 : 0]}`.split("|");
  return fill(`${forms.at(values.n === 1 ? 0 : -1)}`, values);
}

/** A language's own name for itself. */
export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
