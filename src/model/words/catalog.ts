export type Word = string | string[];
export type BuiltInLanguage = "en" | "ko";

/** One group of the interface's words. Each key is also a key of `words` in the settings. */
export type Catalog = Record<string, Record<BuiltInLanguage, Word>>;
