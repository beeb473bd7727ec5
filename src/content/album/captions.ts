// Album captions, from a folder's captions files or else from the image file names.
import { posix } from "node:path";
import { foldFileName, type ListedFile } from "../../model/build/files";
import { PlainError, withheldNote } from "../../model/build/problems";
import type { LocalizedText } from "../../model/i18n/languages";
import { groupBy } from "../../model/pages/paging";
import { MEGABYTE } from "../folder/folder";
import { stemOf } from "../folder/listing";
import { isFirst, splitLanguage } from "../languages/edition";
import { translationIn } from "../languages/translations";
import { flagsInCaptions } from "../privacy/captionFlags";
import { isFlagKey } from "../privacy/flags";
import type { ReadingContext } from "../site/reading";
import { readDataTree } from "../syntax/readTree";
import { pairsOf, type Tree } from "../syntax/tree";
import { inOrderTaken, isCameraName } from "./cameraFiles";

export interface Caption {
  caption?: LocalizedText;
  alt?: LocalizedText;
}

export const byName = new Intl.Collator("en", { numeric: true }).compare;
/** Strips a leading "01 ", which only sets the sort order. */
export const unnumbered = (name: string) => name.replace(/^\d{1,3}[-_. ]+(?=\p{L})/u, "");

function captionFromName(name: string): string | undefined {
  if (isCameraName(name)) return undefined;
  const words = unnumbered(stemOf(name));
  return words.includes(" ")
    ? words
    : words.replace(/[-_]+/g, " ").replace(/^./, (one) => one.toUpperCase());
}

function parseCaption(written: Tree, writtenIn: string, { edition }: ReadingContext): Caption {
  function spoken(tree: Tree, language: string): { tree: Tree; language: string } {
    return translationIn(tree, edition) ?? { tree, language };
  }
  const whole = spoken(written, writtenIn);
  function textAt(name: string): LocalizedText | undefined {
    const { tree, language } = spoken(
      pairsOf(whole.tree).find(({ key }) => foldFileName(key) === name)?.tree,
      whole.language,
    );
    return typeof tree === "string" ? { text: tree, language } : undefined;
  }
  if (typeof whole.tree === "string")
    return { caption: { text: whole.tree, language: whole.language } };
  return { caption: textAt("caption"), alt: textAt("alt") };
}

/** Also matches a language that the site lacks, since that file's hiding flags still apply. */
export const isCaptionsFile = (name: string) =>
  /^captions(\.[\w-]+)?\.(ya?ml|json)$/i.test(posix.basename(name));

function readCaptionsFile(file: ListedFile, { edition, report }: ReadingContext) {
  if (file.size > MEGABYTE) throw new PlainError(`"${file.name}" is larger than 1 MB.`);
  const { stem, language = edition.languages[0] } = splitLanguage(stemOf(file.name), edition);
  const isUsed = foldFileName(stem) === "captions";
  const message = "The site does not have this file's language, so its captions are not shown.";
  if (!isUsed) report({ severity: "warning", file: file.name, message });
  const tree = readDataTree({ name: file.name, bytes: file.read() }, report)?.tree;
  return { file: file.name, language: isUsed ? language : undefined, tree };
}

/**
 * One folder's title and images: those in its captions file, in that order, then the rest. `hidden`
 * lists the images, or the folder itself, that a captions file hides.
 */
export function withCaptions(files: ListedFile[], reading: ReadingContext) {
  const { edition, report } = reading;
  const [first] = edition.languages;
  const lists = files
    .filter(({ name }) => isCaptionsFile(name))
    .map((one) => readCaptionsFile(one, reading));
  const pictures = files
    .filter(({ name }) => !isCaptionsFile(name))
    .sort((a, b) => byName(a.name, b.name));
  const byKey = groupBy(pictures, ({ name }) =>
    [posix.basename(name), stemOf(name)].map(foldFileName),
  );
  const named = (key: string) => byKey.get(foldFileName(key)) ?? [];
  const flags = lists.flatMap((list) => flagsInCaptions(list, named, report));
  const hidden = new Map(flags.map(({ name, reason }) => [name, reason]));
  for (const [name, reason] of hidden) report(withheldNote(name, reason));
  const captions = new Map<ListedFile, Caption>();
  let title: LocalizedText | undefined;

  function addCaptions(language: string): void {
    for (const list of lists.filter((one) => one.language === language)) {
      const warn = (line: number, message: string) =>
        report({ severity: "warning", file: list.file, line, message });
      if (typeof list.tree === "string" || Array.isArray(list.tree))
        warn(1, 'Expected a line for each picture, such as "me.jpg: At the pier".');
      for (const { key, line, tree: value } of pairsOf(list.tree)) {
        if (flags.some((flag) => flag.list === list.file && flag.key === key)) continue;
        const [file] = named(key);
        const { caption, alt } = parseCaption(value, language, reading);
        const known = file && captions.get(file);
        if (file)
          captions.set(file, { caption: caption ?? known?.caption, alt: alt ?? known?.alt });
        else if (foldFileName(key) === "title") title = caption ?? title;
        else warn(line, `There is no picture "${key}" in this folder.`);
        const hasOnlyFlags =
          pairsOf(value).length > 0 && pairsOf(value).every((one) => isFlagKey(one.key));
        if (value && !caption && !alt && !hasOnlyFlags)
          warn(line, "Expected a text, or { caption, alt }.");
      }
    }
  }

  addCaptions(first);
  const unlisted = pictures.filter((one) => !captions.has(one));
  for (const file of inOrderTaken(unlisted, reading)) {
    const text = captionFromName(file.name);
    captions.set(file, { caption: text === undefined ? undefined : { text, language: first } });
  }
  if (!isFirst(edition)) addCaptions(edition.language);
  return { title, captions, hidden: [...hidden.keys()] };
}
