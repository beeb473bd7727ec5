import { extensionOf } from "../../model/build/files";
import type { Diagnostic, Report } from "../../model/build/problems";
import type { Edition } from "../languages/edition";
import { type PlacedTranslation, unshownTranslations } from "../languages/fallbacks";
import { namesSiteLanguage, type Translation, translationIn } from "../languages/translations";
import { stripComments } from "../privacy/comments";
import type { ParsedFile } from "../syntax/readTree";
import { isFilled, type Pair, type Tree } from "../syntax/tree";
import { type JsonSchema, normalizeKey, suggestedKey } from "./jsonSchema";
import { isTaggedText, joinedParagraphs, rejoinedSentence } from "./looseText";
import { childPlace, type Path, SourceFile, type SourcePlace, type SourceValue } from "./source";

export interface UnknownKey {
  path: Path;
  tree: Tree;
  suggestion: string | undefined;
  known: string[];
}

export interface ConformRules {
  edition: Edition;
  /** The language of strings that have no language key. */
  writtenIn: string;
  /** Whether a value is the same in every language, so that it cannot be translated. */
  isShared?(path: Path): boolean;
  unknownKey(key: UnknownKey): [Diagnostic["severity"], string] | undefined;
}

const INVALID_CHARACTER =
  "A character here cannot be shown, and appears as \uFFFD. Type it again. Between double quotes, write a backslash as two.";

export const UNCLOSED_COMMENT =
  "A comment starts here and does not end in the same text. Close it, or if it is no comment, put its mark in `backticks`.";

/** Excludes values such as `0` and `false`, which people write for "none". */
const isWording = (text: string) => /\p{L}/u.test(text) && !/^(true|false|none)$/i.test(text);

/** The union variant that matches the tree's shape: a string, a list or a mapping. */
function matchingVariant(tree: Tree, schema: JsonSchema): JsonSchema {
  const forms = schema.anyOf ?? [schema];
  const isText = typeof tree === "string" || (forms[0]?.format === "prose" && !isTaggedText(tree));
  const list = Array.isArray(tree) ? forms.find(({ items }) => items) : undefined;
  const fitting = forms.find(({ properties }) => isText === (properties === undefined));
  return list ?? fitting ?? forms[0] ?? schema;
}

/**
 * Coerces a file to its schema's shape where the meaning is unambiguous: key case, aliases,
 * translations, one value for a list. It reads schema metadata, so new keys are tolerant too.
 */
export function conform(
  { file, tree: root }: ParsedFile,
  rootSchema: JsonSchema,
  rules: ConformRules,
  report: Report,
): SourceFile {
  const source = new SourceFile(file);
  const isYaml = extensionOf(file) !== "json";
  const { edition, isShared } = rules;
  const translated: PlacedTranslation[] = [];
  let language = rules.writtenIn;

  function readGroup(
    pairs: Pair[],
    keys: Record<string, JsonSchema>,
    path: Path,
    place: SourcePlace,
  ) {
    const byName = new Map<string, Pair>();
    const value: Record<string, SourceValue> = {};
    for (const pair of pairs) {
      const duplicate = byName.get(normalizeKey(pair.key));
      if (!duplicate || !isFilled(duplicate.tree)) byName.set(normalizeKey(pair.key), pair);
      else if (isFilled(pair.tree)) {
        const problem = `This is the same key as "${duplicate.key}" on line ${duplicate.line}. Keep one.`;
        report(source.problem("error", childPlace(place, pair.key, pair.line), problem));
      }
    }
    for (const [key, schema] of Object.entries(keys)) {
      const names = [key, ...(schema.aliases ?? [])].map(normalizeKey);
      const [pair, ...rivals] = names
        .flatMap((name) => byName.get(name) ?? [])
        .filter((found) => isFilled(found.tree));
      for (const rival of rivals.filter(({ tree }) => tree !== pair?.tree)) {
        const problem = `"${pair?.key}" is filled too and takes its place, so this is not used. Keep one.`;
        report(source.problem("warning", childPlace(place, rival.key, rival.line), problem));
      }
      const written = pair ?? byName.get(normalizeKey(key));
      for (const name of names) byName.delete(name);
      if (!written) continue;
      const at = childPlace(place, written.key, written.line);
      value[key] = read(written.tree, schema, [...path, key], at);
    }
    for (const { key, line, tree } of byName.values()) {
      const [severity, problem] =
        rules.unknownKey({
          path: [...path, key],
          tree,
          suggestion: suggestedKey(key, keys),
          known: Object.keys(keys),
        }) ?? [];
      if (severity && problem)
        report(source.problem(severity, childPlace(place, key, line), problem));
    }
    return value;
  }

  function readText(written: string, { format, enum: choices }: JsonSchema, path: Path): string {
    const spaced = format === "prose" || format === "file" ? written : written.replace(/\s+/g, " ");
    const text = choices?.find((choice) => normalizeKey(choice) === normalizeKey(spaced)) ?? spaced;
    source.texts.push({
      path,
      text,
      format,
      language: choices || isShared?.(path) ? undefined : language,
    });
    if (text.includes("\uFFFD")) report(source.problem("warning", path, INVALID_CHARACTER));
    return text;
  }

  function withoutComments(written: string, place: SourcePlace): string | undefined {
    const { text, isUnclosed } = stripComments(written);
    if (isUnclosed) report(source.problem("error", place, UNCLOSED_COMMENT));
    else if (text !== written) report(source.problem("note", place, "A comment is left out."));
    return text || undefined;
  }

  function readTranslation(
    translation: Translation,
    schema: JsonSchema,
    path: Path,
    place: SourcePlace,
  ) {
    translated.push({ place, translation });
    const outer = language;
    language = translation.language;
    const value = read(
      translation.tree,
      schema,
      path,
      childPlace(place, translation.key, translation.line),
    );
    language = outer;
    return value;
  }

  function read(written: Tree, allowed: JsonSchema, path: Path, place: SourcePlace): SourceValue {
    source.remember(path, place);
    const schema = matchingVariant(written, allowed);
    const { type, properties, items, shorthand } = schema;
    if (type === undefined) return undefined;
    const tree = typeof written === "string" ? withoutComments(written, place) : written;
    if (tree === undefined) return undefined;
    const isLoneItem = typeof tree === "string" ? isWording(tree) : "pairs" in tree;
    const isItemText = !items?.properties || items.shorthand !== undefined;

    const { additionalProperties: values } = schema;
    if (!properties && typeof values === "object" && typeof tree === "object" && "pairs" in tree) {
      return Object.fromEntries(
        tree.pairs.map(({ key, line, tree: value }) => [
          key,
          read(value, values, [...path, key], childPlace(place, key, line)),
        ]),
      );
    }
    const isListItem = typeof path.at(-1) === "number";
    const sentence =
      isYaml && isListItem && !properties ? rejoinedSentence(tree, edition.languages) : undefined;
    if (sentence) {
      const text = withoutComments(sentence, place);
      return text && readText(text, schema, path);
    }
    // In a mapping with fixed keys, "to" or "ML" is seldom the tag for Tongan or Malayalam.
    const mayBeTranslated = !isShared?.(path) && (!properties || namesSiteLanguage(tree, edition));
    const translation = mayBeTranslated ? translationIn(tree, edition) : undefined;
    if (translation) return readTranslation(translation, allowed, path, place);
    if (properties && typeof tree === "object" && "pairs" in tree) {
      return readGroup(tree.pairs, properties, path, place);
    }
    if (items && Array.isArray(tree)) {
      return tree.map((item, index) =>
        read(item.tree, items, [...path, index], childPlace(place, index, item.line)),
      );
    }
    if (!isFilled(tree)) return undefined;
    if (items && isLoneItem && (typeof tree !== "string" || isItemText)) {
      return [read(tree, items, [...path, 0], place)];
    }
    if (shorthand && typeof tree === "string") {
      return {
        [shorthand]: read(tree, properties?.[shorthand] ?? {}, [...path, shorthand], place),
      };
    }
    if (typeof tree === "string") return readText(tree, schema, path);
    const paragraphs = joinedParagraphs(tree, schema);
    if (paragraphs !== undefined) return read(paragraphs, schema, path, place);
    // Anything else has the wrong type. An empty value of that type lets zod report it.
    return Array.isArray(tree) ? [] : {};
  }

  source.value = read(root, rootSchema, [], { written: [] });
  for (const note of unshownTranslations(translated, edition, source)) report(note);
  return source;
}
