import { posix } from "node:path";
import type { AlbumPrint } from "../model/album";
import type { PageLink } from "../model/diary";
import type { ListedFile } from "../model/files";
import { fill } from "../model/fill";
import { groupBy } from "../model/paging";
import { PlainError } from "../model/problems";
import { tabPath } from "../model/routes";
import { pathUnder, slugOf, uniqueNames } from "../model/slugs";
import type { Words } from "../model/words";
import { folded, MEGABYTE } from "./folder";
import { stemOf, unfollowedLink } from "./listing";
import { addPictureFile, isPicture } from "./pictures";
import type { Reading } from "./reading";
import { readTree } from "./syntax/readTree";
import type { Tree } from "./syntax/tree";

const MAX_PICTURES = 2000;
const MAX_FOLDERS = 100;
const CAPTIONS = /^captions\.(ya?ml|json)$/i;
const SYSTEM_FILE = /^(thumbs\.db|desktop\.ini)$|\.(xmp|aae)$/i;
/** What cameras, phones and chat programs call a picture. */
const MACHINE_NAME =
  /^(?:img|dsc[fn]?|pxl|dji|p|image|photo|screen ?shot|kakaotalk|whatsapp image|스크린샷)?[-_ ]?\d(?:[\d\W_]|at|[ap]m|mp|오전|오후)*$|^[\da-f-]{20,}$/i;

interface Caption {
  caption?: string;
  alt?: string;
}

const byName = new Intl.Collator("en", { numeric: true }).compare;
/** A leading "01 " only sets the order. */
const unnumbered = (name: string) => name.replace(/^\d{1,3}[-_. ]+(?=\p{L})/u, "");

function captionFromName(name: string): string | undefined {
  if (MACHINE_NAME.test(stemOf(name))) return undefined;
  const words = unnumbered(stemOf(name));
  return words.includes(" ")
    ? words
    : words.replace(/[-_]+/g, " ").replace(/^./, (one) => one.toUpperCase());
}

function captionIn(tree: Tree): Caption {
  if (typeof tree !== "object" || Array.isArray(tree)) return { caption: tree?.toString() };
  const text = (name: string) => tree.pairs.find(({ key }) => folded(key) === name)?.tree;
  const [caption, alt] = [text("caption"), text("alt")].map((one) =>
    typeof one === "string" ? one : undefined,
  );
  return { caption, alt };
}

/** One folder's pictures: those in its captions file in that order, and then the rest by name. */
function withCaptions(files: ListedFile[], { report }: Reading): Map<ListedFile, Caption> {
  const list = files.find(({ name }) => CAPTIONS.test(posix.basename(name)));
  const pictures = files.filter((file) => file !== list).sort((a, b) => byName(a.name, b.name));
  const captions = new Map<ListedFile, Caption>();
  if (list && list.size > MEGABYTE) throw new PlainError(`"${list.name}" is larger than 1 MB.`);
  const tree = list && readTree({ name: list.name, bytes: list.read() }, report)?.tree;
  const warn = (line: number, message: string) =>
    report({ severity: "warning", file: list?.name ?? "", line, message });
  const pairs = typeof tree === "object" && "pairs" in tree ? tree.pairs : undefined;
  if (tree && !pairs) warn(1, 'Expected a line for each picture, such as "me.jpg: At the pier".');
  const named = groupBy(pictures, ({ name }) => [posix.basename(name), stemOf(name)].map(folded));
  for (const { key, line, tree: value } of pairs ?? []) {
    const [file] = named.get(folded(key)) ?? [];
    const caption = Array.isArray(value) ? {} : captionIn(value);
    if (!file) warn(line, `There is no picture "${key}" in this folder.`);
    else captions.set(file, caption);
    if (value && !caption.caption && !caption.alt)
      warn(line, "Expected a text, or { caption, alt }.");
  }
  for (const file of pictures) {
    if (!captions.has(file)) captions.set(file, { caption: captionFromName(file.name) });
  }
  return captions;
}

export function readAlbum(folder: string, words: Words, reading: Reading): AlbumPrint[] {
  const files = reading.listing.walk(folder, {
    admits: (name) => !/^[._]|^node_modules$/.test(name) && !SYSTEM_FILE.test(name),
    onLink: (file) => reading.report(unfollowedLink(file)),
  });
  const byFolder = groupBy(files, ({ name }) => [posix.relative(folder, posix.dirname(name))]);
  if (
    files.filter(({ name }) => isPicture(name)).length > MAX_PICTURES ||
    byFolder.size > MAX_FOLDERS
  ) {
    const limits = `${MAX_PICTURES.toLocaleString("en")} pictures in ${MAX_FOLDERS} folders`;
    throw new PlainError(`"${folder}" is past the limit of ${limits}.`);
  }

  const unique = uniqueNames();
  const pathFor = (parent: PageLink | undefined, name: string) => {
    const slug = slugOf(unnumbered(name)) || "picture";
    return unique(pathUnder(parent?.path ?? tabPath("album"), slug === "page" ? "page-1" : slug));
  };
  const links = new Map<string, PageLink[]>([["", []]]);
  function foldersTo(inside: string): PageLink[] {
    const { dir, base } = posix.parse(inside);
    const known = links.get(inside);
    if (known) return known;
    const above = foldersTo(dir);
    const folders = [
      ...above,
      { path: pathFor(above.at(-1), base), title: unnumbered(base.normalize()) },
    ];
    links.set(inside, folders);
    return folders;
  }

  let number = 0;
  // With a slash that sorts first, each folder is followed by its own subfolders.
  const order = (a: string, b: string) => byName(a.replaceAll("/", "\t"), b.replaceAll("/", "\t"));
  return [...byFolder.keys()].sort(order).flatMap((inside) =>
    [...withCaptions(byFolder.get(inside) ?? [], reading)].flatMap(([file, { caption, alt }]) => {
      const text = alt ?? caption ?? fill(words.pictureNumber, { n: number + 1 });
      const picture = addPictureFile(file, text, { file: file.name }, reading);
      if (!picture) return [];
      number++;
      const folders = foldersTo(inside);
      return [{ path: pathFor(folders.at(-1), stemOf(file.name)), picture, caption, folders }];
    }),
  );
}
