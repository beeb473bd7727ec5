// Finds a resume's hidden entries. An ambiguous flag is an error.
import { extensionOf } from "../../model/build/files";
import { type Report, snippetOf, withheldNote } from "../../model/build/problems";
import type { Edition } from "../languages/edition";
import { isLanguageKey } from "../languages/translations";
import { UNCLOSED_COMMENT } from "../schema/conform";
import { type JsonSchema, normalizeKey } from "../schema/jsonSchema";
import { rejoinedSentence } from "../schema/looseText";
import { childPlace, formatPath, SourceFile, type SourcePlace } from "../schema/source";
import type { ParsedFile } from "../syntax/readTree";
import { isFilled, type Pair, type Tree } from "../syntax/tree";
import { stripComments } from "./comments";
import { foldedFlagIn, isHidingKey, isShowingFlag, verdictOf } from "./resumeFlags";

const PROBLEMS = {
  mayHide:
    'This may be meant to hide the entry. To hide it, write "hidden: true". To publish it, remove this.',
  only: 'This may be meant to keep the entry to the site or the PDF. Write "only: site" or "only: pdf", or remove this.',
  outside:
    'Only a whole entry of a section can be hidden, or kept to the PDF. Line this up with the keys of its entry, or remove it. For contacts, set "pdfOnly" in hompy.yaml.',
  alone:
    "This item is only a flag, so it hides nothing. Remove its dash and line it up with the keys of its entry.",
  inOneLanguage: "An entry here is hidden in one language and not in another. Hide it in each.",
};

function schemaAt({ properties = {} }: JsonSchema, written: string): JsonSchema | undefined {
  const isNamed = ([key, { aliases = [] }]: [string, JsonSchema]) =>
    [key, ...aliases].map(normalizeKey).includes(normalizeKey(written));
  return Object.entries(properties).find(isNamed)?.[1];
}

/** Returns the file with every hiding flag replaced by the schema's `hiddenBy` key. */
export function markHiddenEntries(
  { file, tree: root }: ParsedFile,
  rootSchema: JsonSchema,
  { languages }: Edition,
  report: Report,
  isTranslation = false,
): ParsedFile {
  const source = new SourceFile(file);
  const isYaml = extensionOf(file) !== "json";
  const fail = (place: SourcePlace, problem: string) =>
    report(source.problem("error", place, problem));
  const hidden: SourcePlace[] = [];

  function checkText(text: string, place: SourcePlace): void {
    const flag = foldedFlagIn(text);
    if (!flag) return;
    const fix =
      "Line it up with the keys of its entry, with a space after the colon. If it is text, put it in `backticks`.";
    fail(place, `"${snippetOf(flag)}" is read as part of this text, so it hides nothing. ${fix}`);
  }

  function markTranslations(pairs: Pair[], schema: JsonSchema, place: SourcePlace): Tree {
    const hiddenIn = new Set<string>();
    const marked = pairs.map((pair) => {
      const before = hidden.length;
      const tree = mark(pair.tree, schema, childPlace(place, pair.key, pair.line));
      const paths = hidden.slice(before).map(({ written }) => written.slice(place.written.length));
      if (isFilled(tree)) hiddenIn.add(paths.map(([, ...path]) => formatPath(path) || ".").join());
      return { ...pair, tree };
    });
    if (hiddenIn.size > 1) fail(place, PROBLEMS.inOneLanguage);
    return { pairs: marked };
  }

  function hide(pairs: Pair[], flag: Pair, place: SourcePlace): Tree {
    hidden.push(place);
    const reason = `${flag.key}: ${snippetOf(String(flag.tree))}`;
    report(withheldNote(file, `${formatPath(place.written)} has ${reason}`, flag.line));
    return { pairs: [...pairs, { key: "hiddenBy", line: flag.line, tree: "flag" }] };
  }

  function markGroup(pairs: Pair[], schema: JsonSchema, place: SourcePlace): Tree {
    const isEntry = schema.properties?.only !== undefined;
    const isKnown = ({ key }: Pair) => schemaAt(schema, key) !== undefined;
    const isOnly = ({ key }: Pair) => normalizeKey(key) === "only";
    const flags = pairs.filter((pair) => !isKnown(pair) && verdictOf(pair));
    const rest = pairs.filter((pair) => !flags.includes(pair) && !(isEntry && isShowingFlag(pair)));
    const certain = flags.find((pair) => verdictOf(pair) === "hides");
    const isAlone = !rest.some((pair) => !isOnly(pair) && isFilled(pair.tree));
    if (isEntry && certain && !isAlone) return hide(rest.filter(isKnown), certain, place);

    for (const pair of flags) {
      const doubt = verdictOf(pair) === "only" ? PROBLEMS.only : PROBLEMS.mayHide;
      const problem = isEntry ? (isAlone ? PROBLEMS.alone : doubt) : PROBLEMS.outside;
      fail(childPlace(place, pair.key, pair.line), problem);
    }
    const marked = rest.map((pair) => {
      const at = childPlace(place, pair.key, pair.line);
      const inner = schemaAt(schema, pair.key);
      if (isEntry && isOnly(pair) && pair.tree && isAlone && !isTranslation)
        fail(at, PROBLEMS.alone);
      if (isEntry && isYaml && !pair.tree && isHidingKey(pair.key)) fail(at, PROBLEMS.mayHide);
      if (schema.properties && stripComments(pair.key).isUnclosed) fail(at, UNCLOSED_COMMENT);
      // Nothing is published from `meta` or from an unknown section.
      const isUnread = schema === rootSchema && inner?.type === undefined;
      return isUnread ? pair : { ...pair, tree: mark(pair.tree, inner ?? {}, at) };
    });
    return { pairs: marked };
  }

  function mark(tree: Tree, schema: JsonSchema, place: SourcePlace): Tree {
    if (typeof tree === "string") checkText(tree, place);
    if (typeof tree !== "object") return tree;
    const item = schema.items ?? schema;
    if (Array.isArray(tree)) {
      return tree.map(({ line, tree }, index) => {
        const at = childPlace(place, index, line);
        const [form = item] = item.anyOf ?? [];
        const sentence = form.type === "string" && rejoinedSentence(tree, languages);
        if (sentence) checkText(sentence, at);
        return { line, tree: sentence ? tree : mark(tree, item, at) };
      });
    }
    const isLanguage = ({ key }: Pair) => isLanguageKey(key, languages) && !schemaAt(item, key);
    return tree.pairs.every(isLanguage)
      ? markTranslations(tree.pairs, schema, place)
      : markGroup(tree.pairs, item, place);
  }

  return { file, tree: mark(root, rootSchema, { written: [] }) };
}
