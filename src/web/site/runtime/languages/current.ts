import { type Language, languageAt } from "../../../../model/i18n/languages";
import type { Shell } from "../../../../model/site/shell";
import type { View } from "../view";

export function languageInUrl({ base, languages = [] }: Shell): Language | undefined {
  return languageAt(languages, location.pathname.slice(base.length));
}

export const isLanguageInUrl = (shell: Shell) =>
  languageInUrl(shell)?.prefix === (shell.languages && (shell.prefix ?? ""));

export const isActiveEdition = ({ page }: View) => page.language === document.documentElement.lang;

/** The path of the current page in another language, or of its nearest equivalent. */
export const counterpartOf = ({ page, path }: View, language: string) =>
  page.nearest?.[language] ?? path;
