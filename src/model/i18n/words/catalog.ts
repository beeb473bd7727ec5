/** A UI string with a `{count}`: one template, or one per plural form. */
export type Plural = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
export type UiString = string | string[] | Plural;
export type BuiltInLanguage = "en" | "ko";

export const textsOf = (uiString: UiString) =>
  typeof uiString === "string" ? [uiString] : Object.values(uiString);

/** One group of UI strings. Each key is also a key of the `words` setting, so never rename one. */
export type Catalog = Record<string, Record<BuiltInLanguage, UiString>>;
