import { shorten, titledList } from "../pages/descriptions";
import { type Page, subpageOf } from "../pages/page";
import { groupBy, pagePath, paginate } from "../pages/paging";
import { tabPath } from "../pages/routes";
import type { Site } from "../site/site";
import type { AlbumFolder, AlbumPrint, Print } from "./album";

const PRINTS_PER_PAGE = 24;

export const printOf = ({ folders, ...print }: AlbumPrint): Print => print;

/** The album's tab, then the other listing pages, then one page per image. */
export function albumPagesOf(site: Site): Page[] {
  const { album: prints = [], words } = site;
  const root = { path: tabPath("album"), title: words.album };
  const foldersOf = (print: AlbumPrint | undefined) => [root, ...(print?.folders ?? [])];
  const byFolder = groupBy(prints, (print) => foldersOf(print).map(({ path }) => path));
  const folders = [...byFolder].map(([path, contents]): AlbumFolder => {
    const depth = foldersOf(contents[0]).findIndex((folder) => folder.path === path);
    const { title: name = words.allPictures, lang } = contents[0]?.folders[depth - 1] ?? {};
    return { path, name, lang, count: contents.length, depth };
  });

  const lists = folders.flatMap(({ path: listPath, name, lang, count, depth }) =>
    paginate(listPath, byFolder.get(listPath) ?? [], PRINTS_PER_PAGE).map(
      ({ path, items, pager }): Page => {
        const heading = depth === 0 ? words.album : name;
        const captions = items.map(({ caption }) => caption);
        return {
          ...subpageOf(site, "album", path, heading),
          description: shorten(titledList(heading, captions)),
          kind: "album",
          content: { heading, lang, count, prints: items.map(printOf), pager, folders, listPath },
        };
      },
    ),
  );

  const folderOf = (print: AlbumPrint) => print.folders.at(-1) ?? root;
  const siblings = groupBy(prints, (print) => [folderOf(print).path]);
  const viewers = prints.map((print): Page => {
    const folder = folderOf(print);
    // A folder lists its own images before its subfolders', so `index` also gives the list page.
    const own = siblings.get(folder.path) ?? [];
    const index = own.indexOf(print);
    const [previous, next] = [own[index - 1], own[index + 1]];
    const title = print.caption ?? print.picture.alt;
    return {
      ...subpageOf(site, "album", print.path, shorten(title)),
      description: shorten(titledList(folder.title, [title])),
      kind: "viewer",
      content: {
        print: printOf(print),
        pager: {
          number: index + 1,
          count: own.length,
          previous: previous?.path,
          next: next?.path,
        },
        back: { ...folder, path: pagePath(folder.path, Math.floor(index / PRINTS_PER_PAGE) + 1) },
        nextPicture: next?.picture,
        folders,
        listPath: folder.path,
      },
    };
  });
  return [...lists, ...viewers];
}
