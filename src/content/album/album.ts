import { posix } from "node:path";
import type { AlbumPrint } from "../../model/album/album";
import { PlainError } from "../../model/build/problems";
import type { PageLink } from "../../model/diary/diary";
import { fill } from "../../model/i18n/fill";
import type { LocalizedText } from "../../model/i18n/languages";
import type { Words } from "../../model/i18n/words";
import { groupBy } from "../../model/pages/paging";
import { tabPath } from "../../model/pages/routes";
import { pathUnder, slugOf, uniqueNames } from "../../model/pages/slugs";
import { isPicture } from "../folder/fileNames";
import { stemOf } from "../folder/listing";
import { isMultilingual } from "../languages/edition";
import { fallbackNote } from "../languages/fallbacks";
import { addPictureFile } from "../media/pictures";
import type { FileRule } from "../privacy/visibility";
import type { ReadingContext } from "../site/reading";
import { albumFiles, isHiddenBy } from "./albumFiles";
import { byName, unnumbered, withCaptions } from "./captions";

const MAX_PICTURES = 2000;
const MAX_FOLDERS = 100;

export function readAlbum(
  folder: string,
  words: Words,
  reading: ReadingContext,
  whyFileWithheld: FileRule,
): AlbumPrint[] {
  const { edition, report, recordLanguages, langOf } = reading;
  const files = albumFiles(folder, whyFileWithheld, reading);
  const byFolder = groupBy(files, ({ name }) => [posix.relative(folder, posix.dirname(name))]);
  if (
    files.filter(({ name }) => isPicture(name)).length > MAX_PICTURES ||
    byFolder.size > MAX_FOLDERS
  ) {
    const limits = `${MAX_PICTURES.toLocaleString("en")} pictures in ${MAX_FOLDERS} folders`;
    throw new PlainError(`"${folder}" is past the limit of ${limits}.`);
  }

  const captioned = new Map(
    [...byFolder].map(([inside, held]) => [inside, withCaptions(held, reading)]),
  );
  const hidden = [...captioned.values()].flatMap((one) => one.hidden);
  const spoken: (LocalizedText & { name: string })[] = [];
  function record(name: string, said: LocalizedText | undefined): string | undefined {
    if (said) spoken.push({ ...said, name });
    if (said) recordLanguages([said]);
    return said?.text;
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
    const named = { text: unnumbered(base.normalize()), language: edition.languages[0] };
    const title = record(inside, captioned.get(inside)?.title ?? named) ?? "";
    const folders = [...above, { path: pathFor(above.at(-1), base), title, lang: langOf(title) }];
    links.set(inside, folders);
    return folders;
  }

  let number = 0;
  // Sort "/" as a tab, which comes first, so that subfolders directly follow their parent.
  const order = (a: string, b: string) => byName(a.replaceAll("/", "\t"), b.replaceAll("/", "\t"));
  const prints = [...byFolder.keys()].sort(order).flatMap((inside) =>
    [...(captioned.get(inside)?.captions ?? [])].flatMap(([file, about]) => {
      if (isHiddenBy(hidden, file, reading)) return [];
      const name = posix.relative(folder, file.name);
      const [caption, alt] = [record(name, about.caption), record(`${name} (alt)`, about.alt)];
      const text = alt ?? caption ?? fill(words.pictureNumber, { n: number + 1 });
      const picture = addPictureFile(file, text, { file: file.name }, reading);
      if (!picture) return [];
      number++;
      const folders = foldersTo(inside);
      const path = pathFor(folders.at(-1), stemOf(file.name));
      return [{ path, picture, caption, lang: langOf(caption ?? alt), folders }];
    }),
  );

  const missing = spoken.filter(({ language }) => language !== edition.language);
  if (isMultilingual(edition) && missing.length > 0)
    report({ severity: "note", file: folder, message: fallbackNote("caption", missing, edition) });
  return prints;
}
