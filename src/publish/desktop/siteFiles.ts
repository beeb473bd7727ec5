// Derives the file tree from the site.

import { extensionOf } from "../../model/build/files";
import { projectFilesOf } from "../../model/desktop/desktopPages";
import {
  ABOUT_FILE,
  childPath,
  type FileNode,
  nodeAt,
  PROJECTS_FOLDER,
  parentOf,
  RESUME_FILE,
  segmentsOf,
} from "../../model/desktop/fileTree";
import type { Embed } from "../../model/embeds/embed";
import { sharedLang, tagLineOf } from "../../model/i18n/languages";
import { PATHS, tabPath } from "../../model/pages/routes";
import { slugOf, uniqueNames } from "../../model/pages/slugs";
import type { Picture } from "../../model/site/picture";
import type { Site } from "../../model/site/site";
import { containsImage, type DocumentNode } from "../../model/text/document";
import { bytesAt, type FileMap } from "../output/mediaFiles";
import { aboutBody, line, projectBody, resumeBody } from "./ownerDocuments";

export interface SiteFile extends Omit<FileNode, "name" | "id" | "children"> {
  path: string;
  body: DocumentNode[];
  /** The post or write-up, which follows the body. */
  document?: DocumentNode[];
}

const [POSTS, PAGES, PHOTOS, SONGS] = ["/posts", "/pages", "/photos", "/songs"];

/** A page's slug as a file name. Names in the tree are lower case. */
const nameOf = (page: string) => decodeURIComponent(segmentsOf(page).at(-1) ?? "").toLowerCase();
const folderAt = (page: string) => PHOTOS + decodeURIComponent(page.slice(tabPath("album").length));

function figures(pictures: (Picture | undefined)[], document: DocumentNode[] = []): DocumentNode[] {
  return pictures.flatMap((picture) =>
    picture?.src && !containsImage(document, picture.src)
      ? { tag: "p", children: [{ tag: "picture", picture, children: [] }] }
      : [],
  );
}

const embedded = (embed?: Embed): DocumentNode[] =>
  embed?.src ? [{ tag: "p", children: [{ tag: "embed", embed, children: [] }] }] : [];

function projectFiles(site: Site): SiteFile[] {
  return projectFilesOf(site).map(({ path, project, icon }) => {
    const { title, lang, cover, hasTile, tags } = project;
    const { document, video, pictures = [] } = site.writeUps?.[project.path ?? ""] ?? {};
    const group = site.resume.projectGroups.find(({ projects }) => projects.includes(project));
    const type =
      group?.name === site.words.projects ? {} : { text: group?.name, lang: group?.lang };
    const shown = figures(
      [hasTile || (video?.src && video.kind === "video") ? undefined : cover, ...pictures],
      document?.nodes,
    );
    return {
      path,
      title,
      lang,
      kind: "document",
      page: project.path ?? tabPath("project") + (project.id ? `#${project.id}` : ""),
      tags: tags.join(", ") || undefined,
      tagsLang: tagLineOf(project).lang,
      picture: cover,
      icon,
      body: [...projectBody(project, type), ...embedded(project.app), ...embedded(video), ...shown],
      document: document?.nodes,
    };
  });
}

function postFiles({ diary = [] }: Site): SiteFile[] {
  return diary.map(({ path, title, lang, date, cover, document, ...post }) => {
    const tags = post.tags.map((tag) => tag.title).join(", ") || undefined;
    const tagsLang = sharedLang(post.tags.map((tag) => tag.lang));
    return {
      path: childPath(POSTS, `${nameOf(path)}.md`),
      title,
      lang,
      kind: "document",
      page: path,
      date: date?.day,
      tags,
      tagsLang,
      picture: cover,
      body: [
        ...line({ text: date?.text }, { text: tags, lang: tagsLang }),
        ...figures([cover], document.nodes),
      ],
      document: document.nodes,
    };
  });
}

function pageFiles({ ownPages = [] }: Site): SiteFile[] {
  return ownPages.map(({ path, title, lang, cover, document }) => ({
    ...{ path: childPath(PAGES, `${nameOf(path)}.md`), title, lang, page: path, picture: cover },
    kind: "document",
    body: figures([cover], document.nodes),
    document: document.nodes,
  }));
}

function photoFiles({ album = [] }: Site, files: FileMap): SiteFile[] {
  return album.map(({ path, picture, caption, lang, folders }) => {
    const alt = caption && caption !== picture.alt ? picture.alt : undefined;
    const { title, lang: folderLang } = folders.at(-1) ?? {};
    const folder = title === alt ? {} : { text: title, lang: folderLang };
    return {
      path: `${folderAt(path)}.${extensionOf(picture.src)}`,
      title: caption ?? picture.alt,
      lang,
      kind: "picture",
      page: path,
      size: bytesAt(files, picture.src)?.length,
      picture,
      body: line({ text: alt, lang: picture.lang }, folder),
    };
  });
}

function songFiles({ songs, words }: Site, files: FileMap): SiteFile[] {
  const unique = uniqueNames();
  return songs.map(({ source, url, year, lang, genre, genreLang, ...song }, index) => {
    const title = song.title ?? (url ? words.musicInfo : words.standInTitle);
    const extension =
      source === "file" ? extensionOf(url?.replace(/[?#].*/, "") ?? "loop.mp3") : "url";
    return {
      path: childPath(SONGS, `${unique(slugOf(title) || "song")}.${extension}`),
      title,
      lang,
      kind: "song",
      song: index,
      tags: genre,
      tagsLang: genreLang,
      size: bytesAt(files, url)?.length,
      body: line(
        { text: year },
        { text: genre, lang: genreLang },
        source === "file" ? {} : { text: url },
      ),
    };
  });
}

/**
 * A file's ID is its index in this list. Search ranks the lower ID first in a tie. The diary's
 * `postIds` relies on the posts following the projects.
 */
export function siteFilesOf(site: Site, files: FileMap): SiteFile[] {
  const { words } = site;
  return [
    ...projectFiles(site),
    ...postFiles(site),
    ...pageFiles(site),
    ...photoFiles(site, files),
    ...songFiles(site, files),
    {
      path: ABOUT_FILE,
      title: words.aboutFile,
      kind: "document",
      page: PATHS.portfolio,
      body: aboutBody(site),
    },
    {
      path: RESUME_FILE,
      title: words.resume,
      kind: "pdf",
      page: tabPath("resume"),
      size: bytesAt(files, PATHS.resumePdf)?.length,
      body: resumeBody(site),
    },
  ];
}

/** Builds the tree. Empty folders are omitted. */
export function treeOf(
  site: Site,
  files: SiteFile[],
  sizeOf: (file: SiteFile) => number,
): FileNode {
  const { words, owner, album = [] } = site;
  const folders = new Map<string, Pick<FileNode, "title" | "lang" | "page">>([
    [PROJECTS_FOLDER, { title: words.projects, page: tabPath("project") }],
    [POSTS, { title: words.postsFolder, page: tabPath("diary") }],
    [PAGES, { title: words.pagesFolder }],
    [PHOTOS, { title: words.photosFolder, page: tabPath("album") }],
    [SONGS, { title: words.songsFolder }],
  ]);
  for (const { path, title, lang } of album.flatMap((print) => print.folders))
    folders.set(folderAt(path), { title, lang, page: path });

  const [title, lang] = [owner.name, owner.langs?.name];
  const root: FileNode = { name: "", title, lang, kind: "folder", children: [] };
  function add(path: string, rest: Omit<FileNode, "name">): FileNode {
    const folder = parentOf(path);
    const node = { name: segmentsOf(path).at(-1) ?? "", ...rest };
    const parent =
      nodeAt(root, folder) ??
      add(folder, { title: folder, ...folders.get(folder), kind: "folder", children: [] });
    parent.children?.push(node);
    return node;
  }
  for (const [id, file] of files.entries()) {
    const { path, body, document, ...node } = file;
    add(path, { ...node, id, size: node.kind === "document" ? sizeOf(file) : node.size });
  }
  return root;
}
