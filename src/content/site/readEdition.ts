import type { SiteContent } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import type { Site } from "../../model/site/site";
import { FOLDER_KEYS, RESUME_NAMES, SETTINGS_NAMES } from "../folder/fileNames";
import type { SiteFolder } from "../folder/folder";
import { baseNames, parseOneOf, parseTranslation, readOwnerPdf } from "../folder/siteFiles";
import { reportForeignFiles } from "../formats/foreignFiles";
import { reportForeignResume } from "../formats/formatOfTree";
import { type Edition, isMultilingual } from "../languages/edition";
import { fallbackNotes, translatableTextsOf } from "../languages/fallbacks";
import { langsOf } from "../languages/textLanguages";
import { missingWords, plainWords, type UiStrings, uiStringsOf } from "../languages/words";
import { mediaReader } from "../media/media";
import { readSongs } from "../music/songs";
import { asksForGallery } from "../projects/gallery";
import { inGroupOrder } from "../projects/projects";
import { withShowcase } from "../projects/showcase";
import { redirectsInSettings } from "../redirects/redirectSetting";
import { linkedNews } from "../resume/news";
import { leakedContacts, resumeFor } from "../resume/outlets";
import { pdfProblems } from "../resume/pdfProblems";
import { type DocumentContent, resumeDocumentOf } from "../resume/resumeDocument";
import { readRoom } from "../room/room";
import { readResume } from "../schema/readResume";
import { readSettings } from "../schema/readSettings";
import type { JsonResume } from "../schema/resume";
import type { Settings } from "../schema/settings";
import type { ParsedFile } from "../syntax/readTree";
import { assembleSite } from "./assemble";
import { withDesktop } from "./desktop";
import { placeholderNotes } from "./placeholders";
import type { PageSource } from "./readFolders";
import { type LoadOptions, type ResumeAndSettings, startReading } from "./reading";

export interface LoadedEdition {
  content: SiteContent;
  written: ResumeAndSettings;
  /** What the general resume is made from, and what an application selects from. */
  forPrint: DocumentContent;
  words: UiStrings;
  pageSources: PageSource[];
}

export interface EditionOptions extends LoadOptions {
  edition: Edition;
  settingsFile: ParsedFile;
  /** For a translation, the edition that it falls back on. */
  first?: LoadedEdition;
}

function namesMoreFiles({ projects }: JsonResume, settings: Settings): boolean {
  const hasFolder = FOLDER_KEYS.some((key) => settings[key] !== undefined);
  return hasFolder || Boolean(settings.css ?? settings.friends[0] ?? projects.find(asksForGallery));
}

function withOriginalNames(resume: JsonResume, original: JsonResume): JsonResume {
  const named = <Entry>(entries: Entry[], originals: { name?: string; title?: string }[]) =>
    entries.map((entry, index) => {
      const { name, title } = originals[index] ?? {};
      return { ...entry, originalName: name ?? title };
    });
  return {
    ...resume,
    skills: named(resume.skills, original.skills),
    projects: named(resume.projects, original.projects),
    customSections: named(resume.customSections, original.customSections),
  };
}

async function readResumeFiles(
  folder: SiteFolder,
  { edition, first }: EditionOptions,
  report: Report,
) {
  const names = baseNames(RESUME_NAMES, edition);
  if (folder.find(...names).length === 0 && !(await reportForeignFiles(folder.root, report))) {
    const message = `This folder has no resume. Add one of ${RESUME_NAMES.join(", ")}, or run \`hompy init\`.`;
    report({ severity: "error", file: ".", message });
  }
  const base = await parseOneOf(folder, names, report);
  const own = await parseTranslation(folder, RESUME_NAMES, edition, report);
  if ([base, own].some((file) => file && reportForeignResume(file, report))) return undefined;
  const read = base && readResume([base, own], edition, report, first?.written.resumeSource);
  if (!read || !first) return read;
  return { ...read, resume: withOriginalNames(read.resume, first.written.resume) };
}

export async function readEdition(
  folder: SiteFolder,
  options: EditionOptions,
  report: Report,
): Promise<LoadedEdition | undefined> {
  const { edition, settingsFile, first } = options;
  const ownSettings = await parseTranslation(folder, SETTINGS_NAMES, edition, report);
  const { settings, source } = readSettings([settingsFile, ownSettings], edition, report);
  const reading = startReading(folder, edition, options, report);
  const { recordLanguages, langOf } = reading;
  recordLanguages(translatableTextsOf(source));
  const fromSettings = mediaReader(folder, source, report);
  const wallpaper = await fromSettings("wallpaper", settings.wallpaper, "wallpaper");
  const music = await readSongs(settings, source, fromSettings, reading);
  const font = await fromSettings("font", settings.pdf.font, "pdf", "font");
  const boldFont = await fromSettings("font", settings.pdf.boldFont, "pdf", "boldFont");
  const room = settings.room && readRoom(settings.room, source, report);
  if (room) reading.onRoom(room);
  const figure = await fromSettings("figure", settings.room?.avatar?.picture, "room", "avatar");
  const resumePdf = await readOwnerPdf(folder, edition, report);

  const read = await readResumeFiles(folder, options, report);
  if (!read) return undefined;
  const { resume, source: resumeSource } = read;
  const written = { resume, resumeSource, settings, settingsSource: source };
  const fromResume = mediaReader(folder, resumeSource, report);
  const image = room?.isPhoto ? undefined : resume.basics.image;
  const photo = await fromResume("photo", image, "basics", "image");
  const words = uiStringsOf(edition, settings.words, first?.words);
  recordLanguages(translatableTextsOf(resumeSource));

  const assembled = assembleSite(
    resumeFor("site", resume, settings),
    settings,
    edition,
    plainWords(words),
    langOf,
    (path, problem) => report(source.problem("warning", path, problem)),
  );
  const plain: Site = {
    ...assembled,
    owner: { ...assembled.owner, photo: photo.url },
    wallpaper: wallpaper.url,
    songs: music.songs,
  };
  const base = withDesktop(plain, settings.desktop, (severity, problem) =>
    report(source.problem(severity, ["desktop"], problem)),
  );
  const { site, publicFiles, css, redirects, pdfProjects, pageSources } = namesMoreFiles(
    resume,
    settings,
  )
    ? // Imported lazily, so that a site without documents does not load their libraries.
      (await import("./readFolders")).readFolders(base, written, reading)
    : {
        site: base,
        publicFiles: [],
        css: undefined,
        redirects: [],
        pdfProjects: undefined,
        pageSources: [],
      };
  const news = linkedNews(
    site,
    settings.news,
    publicFiles.map(({ path }) => path),
    (index, problem) =>
      report(source.problem("warning", [...source.itemPath("news", index), "url"], problem)),
  );
  const printed = resumeFor("pdf", resume, settings);
  const projects = pdfProjects ?? printed.projects.map((one) => ({ written: one }));
  const forPrint = {
    resume: printed,
    projects: inGroupOrder(projects, site.words),
    settings,
    words: site.words,
    language: site.language,
    langOf,
  };
  const hasApplications = folder.applications.length > 0;

  const sources = [resumeSource, source];
  const problems = [
    ...sources.flatMap(placeholderNotes),
    ...(isMultilingual(edition) ? sources.flatMap((one) => fallbackNotes(one, edition)) : []),
    ...missingWords(words, edition, written),
    ...pdfProblems(forPrint, written, { ownPdf: resumePdf?.name, hasApplications }),
    ...leakedContacts(site, resume, settings, resumeSource),
  ];
  for (const problem of problems) report(problem);
  const content: SiteContent = {
    site: withShowcase({ ...site, news }),
    files: {
      photo: photo.file,
      wallpaper: wallpaper.file,
      figure: figure.file,
      songs: music.files,
      resumePdf,
      pictures: reading.pictures,
      embeds: reading.embeds,
      css,
      public: publicFiles,
    },
    redirects: [...(first ? [] : redirectsInSettings(settings, source, report)), ...redirects],
    room: room && { ...room, speechLangs: langsOf([room.speech ?? []].flat(), langOf) },
    pdf: {
      document: resumeDocumentOf(forPrint, settings.pdf.sections),
      design: settings.pdf,
      fonts: { font: font.file, boldFont: boldFont.file },
      file: resumeSource.file,
      pagesAt: source.namedAt(["pdf", "pages"]),
    },
    cloudflare: settings.cloudflare,
  };
  return { content, written, forPrint, words, pageSources };
}
