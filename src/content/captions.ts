// What a folder's captions files and its pictures' names say of them.
import { posix } from "node:path";
import type { ListedFile } from "../model/files";
import type { SpokenText } from "../model/languages";
import { groupBy } from "../model/paging";
import { PlainError } from "../model/problems";
import { folded, MEGABYTE } from "./folder";
import { isFirst, splitLanguage } from "./languages/edition";
import { translationIn } from "./languages/translations";
import { stemOf } from "./listing";
import type { Reading } from "./reading";
import { readTree } from "./syntax/readTree";
import { pairsOf, type Tree } from "./syntax/tree";

/** What cameras, phones and chat programs call a picture. */
const MACHINE_NAME =
  /^(?:img|dsc[fn]?|pxl|dji|p|image|photo|screen ?shot|kakaotalk|whatsapp image|스크린샷)?[-_ ]?\d(?:[\d\W_]|at|[ap]m|mp|오전|오후)*$|^[\da-f-]{20,}$/i;

export interface Caption {
  caption?: SpokenText;
  alt?: SpokenText;
}

export const byName = new Intl.Collator("en", { numeric: true }).compare;
/** A leading "01 " only sets the order. */
export const unnumbered = (name: string) => name.replace(/^\d{1,3}[-_. ]+(?=\p{L})/u, "");

function captionFromName(name: string): string | undefined {
  if (MACHINE_NAME.test(stemOf(name))) return undefined;
  const words = unnumbered(stemOf(name));
  return words.includes(" ")
    ? words
    : words.replace(/[-_]+/g, " ").replace(/^./, (one) => one.toUpperCase());
}

function captionIn(written: Tree, writtenIn: string, { edition }: Reading): Caption {
  function spoken(tree: Tree, language: string): { tree: Tree; language: string } {
    return translationIn(tree, edition) ?? { tree, language };
  }
  const whole = spoken(written, writtenIn);
  function textAt(name: string): SpokenText | undefined {
    const { tree, language } = spoken(
      pairsOf(whole.tree).find(({ key }) => folded(key) === name)?.tree,
      whole.language,
    );
    return typeof tree === "string" ? { text: tree, language } : undefined;
  }
  if (typeof whole.tree === "string")
    return { caption: { text: whole.tree, language: whole.language } };
  return { caption: textAt("caption"), alt: textAt("alt") };
}

/** One folder's title, and its pictures: those in its captions file in that order, then the rest by name. */
export function withCaptions(files: ListedFile[], reading: Reading) {
  const { edition, report } = reading;
  const [first] = edition.languages;
  const lists = files.flatMap((file) => {
    const { stem, language = first } = splitLanguage(stemOf(file.name), edition);
    return folded(stem) === "captions" && /\.(ya?ml|json)$/i.test(file.name)
      ? [{ file, language }]
      : [];
  });
  const pictures = files
    .filter((file) => !lists.some((list) => list.file === file))
    .sort((a, b) => byName(a.name, b.name));
  const named = groupBy(pictures, ({ name }) => [posix.basename(name), stemOf(name)].map(folded));
  const captions = new Map<ListedFile, Caption>();
  let title: SpokenText | undefined;

  function readList({ file: list, language }: (typeof lists)[number]): void {
    if (list.size > MEGABYTE) throw new PlainError(`"${list.name}" is larger than 1 MB.`);
    const tree = readTree({ name: list.name, bytes: list.read() }, report)?.tree;
    const warn = (line: number, message: string) =>
      report({ severity: "warning", file: list.name, line, message });
    if (typeof tree === "string" || Array.isArray(tree))
      warn(1, 'Expected a line for each picture, such as "me.jpg: At the pier".');
    for (const { key, line, tree: value } of pairsOf(tree)) {
      const [file] = named.get(folded(key)) ?? [];
      const { caption, alt } = captionIn(value, language, reading);
      const known = file && captions.get(file);
      if (file) captions.set(file, { caption: caption ?? known?.caption, alt: alt ?? known?.alt });
      else if (folded(key) === "title") title = caption ?? title;
      else warn(line, `There is no picture "${key}" in this folder.`);
      if (value && !caption && !alt) warn(line, "Expected a text, or { caption, alt }.");
    }
  }

  const ofLanguage = (wanted: string) => lists.filter(({ language }) => language === wanted);
  for (const list of ofLanguage(first)) readList(list);
  for (const file of pictures.filter((one) => !captions.has(one))) {
    const text = captionFromName(file.name);
    captions.set(file, { caption: text === undefined ? undefined : { text, language: first } });
  }
  for (const list of isFirst(edition) ? [] : ofLanguage(edition.language)) readList(list);
  return { title, captions };
}
