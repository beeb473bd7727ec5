// Reads the folders that the settings name, and the images of projects and friends.

import type { OwnCss, PublicFile, Redirect } from "../../model/build/files";
import { type Diagnostic, messageOf } from "../../model/build/problems";
import { pagesOf } from "../../model/pages/pages";
import { PATHS, tabPath } from "../../model/pages/routes";
import { slugOf } from "../../model/pages/slugs";
import type { Friend, Site } from "../../model/site/site";
import { readAlbum } from "../album/album";
import { createDemoReader, demoFolder, demoFolderOf } from "../demos/demos";
import { postPathsOf, postsOf, tagListsOf } from "../diary/diary";
import { type DocumentEntry, parseEntries, resolveEntry } from "../documents/readDocuments";
import { createResolver } from "../documents/references";
import { type DocumentFolder, type DocumentSource, readSources } from "../documents/sources";
import { hasEngineFiles } from "../engines/openBlog";
import { FOLDER_KEYS } from "../folder/fileNames";
import { containsPath } from "../folder/listing";
import { readPublicFiles } from "../folder/publicFiles";
import { sourcesOfEdition } from "../languages/documents";
import { findPicture } from "../media/pictures";
import { readOwnCss } from "../pages/ownCss";
import { checkPageCount, ownPagesOf, pagePathsOf } from "../pages/ownPages";
import { withoutPrivateFiles } from "../privacy/privateFiles";
import { galleryOf, hasPage, joinWriteUps } from "../projects/gallery";
import type { PagedProject, WrittenProject } from "../projects/projects";
import { redirectsTo } from "../redirects/oldUrls";
import { isFor } from "../resume/outlets";
import type { ReadingContext, ResumeAndSettings } from "./reading";

type FolderKey = (typeof FOLDER_KEYS)[number];
type FileKey = FolderKey | "css";

/** Where a document or a project of the resume is shown, which the editor needs to know. */
export interface PageSource {
  entry?: DocumentEntry;
  project?: WrittenProject;
  path?: string;
}

interface ReadFolders {
  site: Site;
  publicFiles: PublicFile[];
  css?: OwnCss;
  redirects: Redirect[];
  pdfProjects?: PagedProject[];
  pageSources: PageSource[];
}

function friendsOf(
  { settings, settingsSource: source }: ResumeAndSettings,
  reading: ReadingContext,
): Friend[] {
  return settings.friends.map(({ button, ...friend }, index) => {
    const namedAt = source.namedAt([...source.itemPath("friends", index), "button"]);
    const picture = button ? findPicture(button, "", namedAt, reading) : undefined;
    const [lang, noteLang] = [reading.langOf(friend.name), reading.langOf(friend.note)];
    return { ...friend, lang, noteLang, button: picture };
  });
}

export function readFolders(
  base: Site,
  written: ResumeAndSettings,
  reading: ReadingContext,
): ReadFolders {
  const { resume, resumeSource, settings, settingsSource } = written;
  const report = (severity: Diagnostic["severity"], key: FileKey, problem: string) =>
    reading.report(settingsSource.problem(severity, [key], problem));
  const folders: Partial<Record<FolderKey, string>> = {};
  /** Runs `read`, and reports a failure at the setting's line. */
  function attempt<Item>(key: FileKey, name: string | undefined, read: (name: string) => Item[]) {
    try {
      return name === undefined ? [] : read(name);
    } catch (error) {
      report("error", key, messageOf(error));
      return [];
    }
  }
  for (const key of FOLDER_KEYS) {
    if (
      key === "pages" &&
      /^\d$/.test(settings.pages ?? "") &&
      !reading.listing.has(`${settings.pages}`)
    )
      report(
        "warning",
        key,
        `This names a folder. For the PDF's length, write pdf: { pages: ${settings.pages} }.`,
      );
    else [folders[key]] = attempt(key, settings[key], (name) => [reading.listing.folder(name)]);
  }
  const { publicFiles: publicFolder, ...sourceFolders } = folders;
  const named = (names: object) => Object.values(names).filter((name) => name !== undefined);

  const needed = (key: FolderKey) =>
    reading.isResumeOnly && key !== "writeUps" ? undefined : folders[key];

  const allPublicFiles = attempt("publicFiles", needed("publicFiles"), (name) =>
    readPublicFiles(name, named(sourceFolders), reading),
  );
  if (publicFolder && folders.album && containsPath(folders.album, publicFolder)) {
    report("error", "publicFiles", "This is inside the album, whose originals are not published.");
  }
  const documentFolders: DocumentFolder[] = [];
  const demoFoldersOf = (projects: WrittenProject[]) =>
    projects.flatMap(({ app }) => demoFolder(app, resumeSource.file, reading.listing) ?? []);
  const [projectSources = [], postSources = [], pageSources = []] = (
    ["writeUps", "diary", "pages"] as const
  ).map((key) =>
    attempt(key, needed(key), (name) => {
      // The `blog` and `unmarked` settings apply to the diary, or to write-ups if there is none.
      const isMain = key === "diary" || (key === "writeUps" && !folders.diary);
      const engine =
        settings.blog && (isMain || hasEngineFiles(name, reading.listing))
          ? settings.blog
          : undefined;
      const options = {
        others: named(folders),
        demos: demoFoldersOf(resume.projects),
        engine,
        unmarked: settings.unmarked,
        alwaysRequiresOptIn: isMain,
      };
      const folder = readSources(name, options, reading);
      documentFolders.push(folder);
      const sources = sourcesOfEdition(name, folder.sources, reading);
      if (key === "pages") checkPageCount(sources.length);
      return sources;
    }),
  );
  const whyFileWithheld = (name: string) =>
    documentFolders.map((one) => one.whyFileWithheld(name)).find(Boolean);
  const album = attempt("album", needed("album"), (name) =>
    readAlbum(name, base.words, reading, whyFileWithheld),
  );
  const postEntries = parseEntries(postSources, settings.lineBreaks, reading);
  const projectEntries = parseEntries(projectSources, settings.lineBreaks, reading);
  const pagePaths = pagePathsOf(parseEntries(pageSources, settings.lineBreaks, reading));
  const allSources = documentFolders.flatMap(({ sources }) => sources);
  const demos = createDemoReader(
    [...named(sourceFolders), ...allSources.map(({ file }) => file.name)],
    reading,
  );
  const allItems = joinWriteUps(resume.projects, projectEntries, resumeSource, demos, reading);
  const items = allItems.filter((item) => isFor("site", item));
  const offSiteFiles = projectEntries
    .filter((entry) => !items.some((item) => item.entry === entry))
    .flatMap(({ source }) => source.versions ?? source.file.name);
  const isWithheld = ({ hiddenBy, file }: DocumentSource) =>
    hiddenBy || offSiteFiles.includes(file.name);
  const withheldProjects = resume.projects.filter((project) => !isFor("site", project));
  const withheldDemos = [
    ...demoFoldersOf(withheldProjects),
    ...projectSources.filter(isWithheld).flatMap((one) => demoFolderOf(one, reading.listing) ?? []),
  ].filter((folder) => !demos.files.some(({ file }) => containsPath(folder, file.name)));
  const publicFiles = withoutPrivateFiles(
    [...allPublicFiles, ...demos.files],
    {
      shown: allSources.filter((source) => !isWithheld(source)),
      withheld: allSources.filter(isWithheld),
      withheldProjects,
      withheldDemos,
      otherText: JSON.stringify([base, settings, items.map((item) => item.written)]),
      whyFileWithheld,
    },
    reading,
  );
  const hasGallery = items.some((item) => hasPage(item) || item.written?.featured);
  if (folders.diary && postEntries.length === 0)
    report("note", "diary", "No post is published yet, so there is no Diary tab.");
  if (folders.album && album.length === 0)
    report("note", "album", "There is no picture yet, so there is no Album tab.");

  const postPaths = postPathsOf(postEntries);
  const paths = [
    ...postPaths,
    ...pagePaths,
    ...items.map(({ entry, path }) => [entry, path] as const),
  ];
  const pageOf = new Map(
    paths.map(([entry, path]) => [entry?.source, entry && { path, parsed: entry.parsed }]),
  );
  const tagLists = tagListsOf(postEntries);
  const friends = friendsOf(written, reading);
  const features = {
    ...base.features,
    gallery: hasGallery || undefined,
    friends: friends.length > 0 || undefined,
  };
  const resolver = createResolver(
    {
      targets: [...postSources, ...projectSources, ...pageSources].map((source) => ({
        source,
        page: pageOf.get(source),
      })),
      publicFiles,
      pages: new Set([
        ...pagesOf({ ...base, features, album }).map(({ path }) => path),
        ...items.filter((item) => hasPage(item) && !item.entry).map(({ path }) => path),
        ...(postEntries.length > 0 ? [tabPath("diary")] : []),
      ]),
      files: [PATHS.resumePdf, PATHS.feed],
      tags: new Map([...tagLists.values()].map(({ title, path }) => [slugOf(title), path])),
      url: base.url,
      whyFileWithheld,
    },
    reading,
  );
  const resolveAll = (entries: Map<DocumentEntry, string>) =>
    [...entries].map(([entry, path]) => ({ ...resolveEntry(entry, resolver, reading), path }));
  const [resolved, ownPages] = [resolveAll(postPaths), ownPagesOf(resolveAll(pagePaths))];
  const resolveWriteUp = (entry: DocumentEntry, hasVideo: boolean) =>
    resolveEntry(entry, resolver, reading, { isWriteUp: true, hasVideo });
  const [css] = attempt("css", settings.css, (name) => [
    readOwnCss(name, whyFileWithheld, reading),
  ]);
  const gallery = galleryOf(allItems, resolveWriteUp, base.words, reading.langOf);
  const { writeUps, projectGroups = base.resume.projectGroups } = hasGallery ? gallery : {};
  const site: Site = {
    ...base,
    resume: { ...base.resume, projectGroups, friends: features.friends && friends },
    writeUps,
    diary: postsOf(resolved, tagLists, reading),
    album,
    features,
    ownPages,
    origins: reading.origins,
  };
  if (folders.diary && !base.url && postEntries.length > 0)
    report(
      "note",
      "diary",
      'Set "url" before you share the feed: some readers need whole addresses.',
    );
  const shown = paths.flatMap(([entry, path]) => (entry ? [{ source: entry.source, path }] : []));
  const redirects = redirectsTo(shown, base.base);
  const sourcesOfPages = [
    ...[...postPaths, ...pagePaths].map(([entry, path]) => ({ entry, path })),
    ...allItems.map((item) => ({
      entry: item.entry,
      path: items.includes(item) && hasPage(item) ? item.path : undefined,
      project: item.written,
    })),
  ];
  const { pdfProjects } = gallery;
  return { site, publicFiles, css, redirects, pdfProjects, pageSources: sourcesOfPages };
}
