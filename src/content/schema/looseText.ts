import { isLanguageKey } from "../languages/translations";
import { type Pair, pairsOf, type Tree } from "../syntax/tree";
import type { JsonSchema } from "./jsonSchema";

/** YAML parses the list item `Kernel: wrote a driver` as a mapping. Rejoin it as a sentence. */
export function rejoinedSentence(tree: Tree, languages: string[]): string | undefined {
  if (typeof tree !== "object" || Array.isArray(tree) || tree.pairs.length !== 1) return undefined;
  const [{ key, tree: rest }] = tree.pairs as [Pair];
  // "Go: …" and "AI: …" begin sentences, but "en: …" is a translation.
  if (/^[a-z]{2}/.test(key) && isLanguageKey(key, languages)) return undefined;
  return typeof rest === "object" ? undefined : `${key}: ${rest ?? ""}`.trim();
}

/** Tells `{ text, for }` from a translated text, and from a sentence such as "Text: mining". */
export function isTaggedText(tree: Tree): boolean {
  const keys = pairsOf(tree).map(({ key }) => key);
  return keys.some((key) => /^(text|for)$/.test(keys.length > 1 ? key.toLowerCase() : key));
}

/** Prose may be written as a list of paragraphs. */
export function joinedParagraphs(tree: Tree, { format }: JsonSchema): string | undefined {
  if (format !== "prose" || !Array.isArray(tree)) return undefined;
  const texts = tree.map((item) => item.tree ?? "");
  return texts.every((text) => typeof text === "string") ? texts.join("\n\n").trim() : undefined;
}
