/** A word with a `{count}`: one text, or one for each of its language's plural forms. */
export type Plural = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
export type UiString = string | string[] | Plural;
export type BuiltInLanguage = "en" | "ko";

export const textsOf = (word: UiString) =>
  typeof word === "string" ? [word] : Object.values(word);

/** One group of the interface's words. Each key is also a key of `words` in the settings. */
export type Catalog = Record<string, Record<BuiltInLanguage, UiString>>;
