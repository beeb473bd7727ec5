import { clamp } from "../../model/clamp";
import { type FileText, TREE_FILES } from "../../model/desktop/fileTree";
import { buildIndex, INDEX_FILES, type IndexPart } from "../../model/desktop/searchIndex";
import { memoize } from "../../model/memoize";
import type { Site } from "../../model/site/site";
import { type DocumentNode, textContentOf } from "../../model/text/document";
import { perBlock } from "../../model/text/perBlock";
import type { FileMap } from "../output/mediaFiles";
import { plainLines } from "./plainLines";
import { type SiteFile, siteFilesOf, treeOf } from "./siteFiles";

type DataFile = [name: string, make: () => object];

/** This many characters of text make an index part of about 10 kB. */
const LETTERS_PER_PART = 25_000;
const PARTS = { least: 4, most: 256 };

const lengthsOf = perBlock((block) => textContentOf([block]).length);
const lengthOf = (nodes: DocumentNode[]) => lengthsOf(nodes).reduce((sum, one) => sum + one, 0);

function textOf(file: SiteFile): FileText {
  const { path, title, lang, kind, icon, song, body, document } = file;
  const text = plainLines([...body, ...(document ?? [])]);
  const lines = [`# ${title}`, ...(text.length > 0 ? ["", ...text] : [])];
  return { path, title, lang, kind, icon, song, lines, body, hasDocument: document && true };
}

/**
 * The tree, each file's text and the search index, by their names in the data folder. Each is built
 * lazily, so `hompy dev` indexes nothing until someone searches. A diary needs only the index.
 */
export function treeDataOf(site: Site, published: FileMap): DataFile[] {
  if (!site.desktop && !site.diary?.length) return [];
  const files = siteFilesOf(site, published);
  const letters = files.reduce((sum, { body, document }) => sum + lengthOf(document ?? body), 0);
  const count = clamp(Math.ceil(letters / LETTERS_PER_PART), PARTS.least, PARTS.most);
  // A build reads these files in order, so each cache is dropped after its last use.
  let cachedTextOf = memoize(textOf);
  let built: IndexPart[] | undefined;
  function index(): IndexPart[] {
    built ??= buildIndex(
      files.map((file) => cachedTextOf(file)),
      count,
    );
    cachedTextOf = memoize(textOf);
    return built;
  }
  function indexPart(number: number): IndexPart {
    const part = index()[number] ?? [];
    if (number === count - 1) built = undefined;
    return part;
  }
  const sizeOf = (file: SiteFile) => Buffer.byteLength(cachedTextOf(file).lines.join("\n")) + 1;
  const forDesktop: DataFile[] = [
    [TREE_FILES.tree, () => treeOf(site, files, sizeOf)],
    ...files.map((file, id): DataFile => [TREE_FILES.text(id), () => cachedTextOf(file)]),
    [INDEX_FILES.words, () => index().map((part) => part.map(([word]) => word).join(" "))],
  ];
  return [
    ...(site.desktop ? forDesktop : []),
    [INDEX_FILES.starts, () => index().map((part) => part[0]?.[0])],
    ...Array.from(
      { length: count },
      (_, part): DataFile => [INDEX_FILES.part(part), () => indexPart(part)],
    ),
  ];
}
