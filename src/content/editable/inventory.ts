// Lists what the editor offers to edit. The files come from the disk, so that those of a site that
// does not build are there too. Their titles and pages come from the last site that was read.
import { posix } from "node:path";
import {
  type AlbumPicture,
  DOCUMENT_KINDS,
  type DocumentInfo,
  type SiteState,
} from "../../model/editor/protocol";
import { inEdition } from "../../model/i18n/languages";
import { slugOf } from "../../model/pages/slugs";
import { byName, isCaptionsFile } from "../album/captions";
import { momentOf } from "../documents/readFile";
import { isMarkdown } from "../documents/sources";
import { APPLICATIONS_FOLDER, isPicture } from "../folder/fileNames";
import { containsPath, FolderListing, stemOf } from "../folder/listing";
import type { LoadedFolder } from "../loadSite";
import { documentFoldersOf, isApplication, type Scope } from "./access";

export type Inventory = Pick<
  SiteState,
  "names" | "documents" | "projectPages" | "album" | "captionFiles" | "applications"
>;

function knownDocuments(loaded: LoadedFolder | undefined) {
  const known = new Map<string, Partial<DocumentInfo>>();
  for (const { pageSources, content } of loaded?.editions ?? []) {
    for (const { entry, path, project } of pageSources) {
      if (!entry || known.has(entry.source.file.name)) continue;
      const { file, hiddenBy, name, original, language } = entry.source;
      known.set(file.name, {
        title: entry.parsed.title,
        path: path && inEdition(content.site.prefix, path),
        ownSlug: slugOf(name),
        hiddenBy,
        day: momentOf(entry.source)?.day,
        language: original && language,
        project: project && (project.originalName ?? project.name),
      });
    }
  }
  return known;
}

function albumOf(files: string[], loaded: LoadedFolder | undefined): AlbumPicture[] {
  const { site, files: used } = loaded?.editions[0].content ?? {};
  const fileOf = new Map(used?.pictures.map(({ file, picture }) => [picture, file.name]));
  const shown = (site?.album ?? []).flatMap(({ picture, path, caption }) => {
    const file = fileOf.get(picture);
    return file ? [[file, { file, path, caption }] as const] : [];
  });
  const pictures = new Set(files.filter(isPicture).sort(byName));
  const ordered = new Map<string, AlbumPicture>(shown.filter(([file]) => pictures.has(file)));
  for (const file of pictures) if (!ordered.has(file)) ordered.set(file, { file });
  return [...ordered.values()];
}

export function inventoryOf({ root, folders }: Scope, loaded?: LoadedFolder): Inventory {
  const listing = new FolderListing(root);
  const filesIn = (own: string | undefined) => {
    const inner = Object.values(folders).filter(
      (one) => one !== own && containsPath(`${own}`, one),
    );
    return (own ? documentFoldersOf(own) : [])
      .flatMap((folder) => (listing.findFolder(folder) ? listing.walk(folder) : []))
      .map(({ name }) => name)
      .filter((name) => !inner.some((one) => containsPath(one, name)));
  };
  const known = knownDocuments(loaded);
  const albumFiles = filesIn(folders.album);
  const applications = listing.findFolder(APPLICATIONS_FOLDER);
  return {
    names: listing.namesIn("."),
    documents: DOCUMENT_KINDS.flatMap((kind) =>
      filesIn(folders[kind])
        .filter(isMarkdown)
        .map((file) => ({ file, kind, title: stemOf(file), ...known.get(file) })),
    ),
    projectPages: (loaded?.editions[0].pageSources ?? []).flatMap(({ project, path, entry }) =>
      project?.name && path
        ? { name: project.name, path, isPublished: !entry?.source.hiddenBy }
        : [],
    ),
    album: albumOf(albumFiles, loaded),
    captionFiles: albumFiles.filter(isCaptionsFile),
    applications: (applications ? listing.namesIn(applications) : [])
      .map((name) => posix.join(`${applications}`, name))
      .filter(isApplication),
  };
}
