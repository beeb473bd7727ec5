// Joins the resume's projects with their write-ups and images.

import { foldFileName } from "../../model/build/files";
import { withheldNote } from "../../model/build/problems";
import type { Demo, Recording, Video } from "../../model/embeds/embed";
import type { Words } from "../../model/i18n/words";
import { tabPath } from "../../model/pages/routes";
import { pathUnder, RESERVED_IDS, slugOf, uniqueNames } from "../../model/pages/slugs";
import type { Picture } from "../../model/site/picture";
import type { Project, ProjectGroup, WriteUp } from "../../model/site/site";
import { withLang } from "../../model/text/richText";
import type { DemoReader } from "../demos/demos";
import { KEYS } from "../documents/keys";
import type { DocumentEntry, ResolvedEntry } from "../documents/readDocuments";
import { draftsLast } from "../documents/sources";
import { findPlayer } from "../embeds/embeds";
import type { LangOf } from "../languages/textLanguages";
import { findPicture } from "../media/pictures";
import { isFor, type Placement } from "../resume/outlets";
import { splitTags } from "../resume/tags";
import { expected, toBoolean } from "../schema/parts";
import type { Path, SourceFile } from "../schema/source";
import type { ReadingContext } from "../site/reading";
import { groupProjects, type PagedProject, toProject, type WrittenProject } from "./projects";
import { reportUnjoined } from "./resemblingProject";

/** Element IDs of the two layouts and the mobile page's sections. No project slug may take one. */
const PAGE_IDS = "desktop mobile greeting profile projects shelf apps contact friends guestbook";

export interface GalleryItem extends Placement {
  written?: WrittenProject;
  entry?: DocumentEntry;
  slug: string;
  /** The URL path of the project's page, if it gets one. */
  path: string;
  cover?: Picture;
  pictures: Picture[];
  video?: Video | Recording;
  app?: Demo;
}

export function asksForGallery({ cover, pictures, featured, app, video }: WrittenProject) {
  return Boolean(cover?.file || pictures.length > 0 || featured || app || video);
}

export const hasPage = ({ entry, cover, pictures, video, app }: GalleryItem) =>
  Boolean(entry ?? cover ?? pictures[0] ?? video ?? app);

/** Rejects `only: pdf`: by now the project is on the site, and a write-up is not in the PDF. */
function outletOf({ source, report }: DocumentEntry): "site" | undefined {
  const [written] = source.fields.texts("only");
  if (!written) return undefined;
  if (written.text.toLowerCase() === "site") return "site";
  const hint = 'To keep a project to the PDF, give it "only: pdf" in the resume.';
  const message = `only: ${expected('"site"', written.text, hint)}`;
  report({ severity: "error", file: source.file.name, line: written.line, message });
  return undefined;
}

/** The slugs by which a write-up joins a project. */
export const slugsOfWriteUp = ({ source, originalTitle }: DocumentEntry) =>
  [source.slug, slugOf(source.fields.text("project") ?? originalTitle)].filter(Boolean);

/** A write-up joins the project of the same name or slug, or is a project of its own. */
export function joinWriteUps(
  projects: WrittenProject[],
  entries: DocumentEntry[],
  resume: SourceFile,
  demos: DemoReader,
  reading: ReadingContext,
): GalleryItem[] {
  const unique = uniqueNames([...RESERVED_IDS, ...PAGE_IDS.split(" ")]);
  const reserveSlug = (name: string | undefined) => {
    const slug = unique(slugOf(name ?? "") || "project");
    return { slug, path: pathUnder(tabPath("project"), slug) };
  };
  const items = projects.map((written, index): GalleryItem => {
    const namedAt = (...path: Path) =>
      resume.namedAt([...resume.itemPath("projects", index), ...path]);
    const find = (picture: WrittenProject["cover"], ...path: Path) =>
      picture?.file && isFor("site", written)
        ? findPicture(picture.file, picture.alt ?? "", namedAt(...path), reading)
        : undefined;
    const name = written.slug ?? written.originalName ?? written.name;
    // A hidden project reserves no URL, since a gap in the numbering would reveal it.
    const place = written.hiddenBy ? { slug: slugOf(name ?? ""), path: "" } : reserveSlug(name);
    const { app, video } = isFor("site", written) ? written : {};
    const pictures = written.pictures.flatMap((one, at) => find(one, "pictures", at) ?? []);
    return {
      written,
      ...place,
      app: app ? demos.read(app, place.slug, namedAt("app")) : undefined,
      video: video ? findPlayer(video, "", namedAt("video"), reading) : undefined,
      cover: find(written.cover, "cover"),
      pictures,
      only: written.only,
      hiddenBy: written.hiddenBy,
    };
  });

  for (const entry of draftsLast(entries)) {
    const { source } = entry;
    const own = slugsOfWriteUp(entry);
    const slugsOf = ({ slug, written }: GalleryItem) => [
      slug,
      slugOf(written?.originalName ?? written?.name ?? ""),
    ];
    const named = own.flatMap((name) => items.filter((one) => slugsOf(one).includes(name)));
    const item = named.find(({ hiddenBy }) => hiddenBy) ?? named[0];
    if (item?.hiddenBy) {
      item.entry ??= entry;
      entry.report(withheldNote(source.file.name, "its project is hidden in the resume"));
    } else if (!item) {
      items.push({ entry, ...reserveSlug(own[0]), pictures: [], only: outletOf(entry) });
    } else if (item.entry) {
      const message = `${item.entry.source.file.name} is the write-up of the same project. Keep one, or give this one another name.`;
      entry.report({ severity: "error", file: source.file.name, message });
    } else {
      item.entry = entry;
      item.only ??= outletOf(entry);
    }
  }
  const unwritten = items.flatMap(({ written, entry }) => (written && !entry ? written : []));
  for (const { written, entry } of items) if (entry && !written) reportUnjoined(entry, unwritten);
  for (const item of items.filter((one) => isFor("site", one) && !one.written?.app)) {
    const { fields, file } = item.entry?.source ?? {};
    const [app] = fields?.texts("app") ?? [];
    if (app && file)
      item.app = demos.read(app.text, item.slug, { file: file.name, line: app.line });
  }
  return items;
}

/** The front matter fills in what the resume leaves out. */
function merged(written: WrittenProject | undefined, entry: ResolvedEntry): WrittenProject {
  const { fields } = entry.source;
  const known = [written?.language ?? [], written?.keywords ?? []].flat().map(foldFileName);
  const hasText = written?.description ?? written?.highlights[0];
  if (hasText && entry.description) {
    const message = "The resume describes this project too, so its description is the one shown.";
    entry.report({ severity: "note", file: entry.source.file.name, message });
  }
  const own = {
    name: entry.parsed.title,
    description: hasText ? undefined : entry.description,
    url: fields.text(...KEYS.website),
    demo: fields.text(...KEYS.demo),
    github: fields.text(...KEYS.source),
    type: fields.text("type"),
    for: fields.list("for").flatMap(splitTags),
    originalName: written ? undefined : entry.originalTitle,
    featured: toBoolean(fields.text("featured") ?? ""),
  };
  const given = Object.entries(written ?? {}).filter(([, value]) => value !== undefined);
  return {
    ...{ highlights: [], roles: [], pictures: [] },
    ...own,
    ...Object.fromEntries(given),
    keywords: [
      ...(written?.keywords ?? []),
      ...entry.tags.filter((tag) => !known.includes(foldFileName(tag))),
    ],
  };
}

export function galleryOf(
  items: GalleryItem[],
  resolve: (entry: DocumentEntry, hasVideo: boolean) => ResolvedEntry,
  words: Words,
  langOf: LangOf,
): {
  projectGroups: ProjectGroup[];
  writeUps: Record<string, WriteUp>;
  pdfProjects: PagedProject[];
} {
  const writeUps: Record<string, WriteUp> = {};
  const pdfProjects: PagedProject[] = [];
  const typed = items.flatMap((item) => {
    if (item.hiddenBy) return [];
    if (!isFor("site", item)) {
      // The write-up stays unresolved, so that neither it nor its images are published.
      const { entry, written } = item;
      entry?.report(withheldNote(entry.source.file.name, "its project is kept to the PDF"));
      if (written) pdfProjects.push({ written });
      return [];
    }
    const entry = item.entry && resolve(item.entry, Boolean(item.written?.video));
    const written = entry ? merged(item.written, entry) : item.written;
    const listed = written && toProject(written, words, langOf);
    if (!listed) return [];
    const all = [item.cover, entry?.cover, ...item.pictures, ...(entry?.pictures ?? [])];
    const [cover, ...pictures] = all.filter((one) => one !== undefined);
    const excerpt = entry?.parsed.excerpt;
    const video = item.video ?? entry?.video;
    // Mutated, because publishing fills in these same objects.
    for (const embed of [video, item.app])
      if (embed) Object.assign(embed, { title: listed.title, lang: listed.lang });
    if (video?.kind === "video") video.poster = cover;
    if (hasPage(item))
      writeUps[item.path] = { document: entry?.document, excerpt, video, pictures };
    const project: Project = {
      ...listed,
      // Relabel "View project", which would look like a link to the project's own page. Beside
      // Run, the source has the short label that it has beside Demo.
      links: listed.links.map((link) =>
        written.github &&
        !written.url &&
        (item.app || link.label === words.viewProject) &&
        link.label !== words.projectDemo
          ? { ...link, label: words.projectSource }
          : link,
      ),
      id: item.slug,
      path: hasPage(item) ? item.path : undefined,
      excerpt:
        excerpt && listed.text.length === 0
          ? withLang(excerpt, entry?.document.language, "p")
          : undefined,
      cover,
      app: item.app,
      isFeatured: written.featured || undefined,
      isDraft: entry?.source.hiddenBy ? true : undefined,
    };
    if (isFor("pdf", item)) pdfProjects.push({ written, path: project.path });
    return [{ type: written.type, project }];
  });
  return { projectGroups: groupProjects(typed, words, langOf), writeUps, pdfProjects };
}
