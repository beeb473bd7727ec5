import type { OwnerFile, SiteContent } from "../model/files";
import { codeOf, type Diagnostic, hasErrors, messageOf, type Report } from "../model/problems";
import type { Site } from "../model/site";
import { assembleSite } from "./assemble";
import { withDesktop } from "./desktop";
import { RESUME_NAMES, SETTINGS_NAMES } from "./fileNames";
import { openFolder, type SiteFolder } from "./folder";
import { asksForGallery } from "./gallery";
import { reportForeignFiles } from "./imports/formats/foreignFiles";
import { MAX_MEDIA_MEGABYTES, mediaReader } from "./media";
import { linkedNews } from "./news";
import { placeholderNotes } from "./placeholders";
import { type LoadOptions, startReading } from "./reading";
import { withoutRepeats } from "./repeats";
import { readResume } from "./schema/readResume";
import { readSettings } from "./schema/readSettings";
import type { Resume } from "./schema/resume";
import type { Settings } from "./schema/settings";
import { withShowcase } from "./showcase";
import { readSongs } from "./songs";
import { readTree } from "./syntax/readTree";

export const MAX_TEXT_MEGABYTES = 2;

export interface LoadResult {
  /** Absent when any diagnostic is an error. */
  content?: SiteContent;
  /** The site without whatever was wrong, so that a check can look for further problems in it. */
  draft?: SiteContent;
  diagnostics: Diagnostic[];
}

async function readOneOf(
  folder: SiteFolder,
  names: string[],
  maxMegabytes: number,
  report: Report,
): Promise<OwnerFile | undefined> {
  const [file, rival] = folder.find(...names);
  if (file === undefined) return undefined;
  if (rival !== undefined) {
    report({ severity: "error", file, message: `The folder also has ${rival}. Keep only one.` });
    return undefined;
  }
  return folder.read(file, maxMegabytes).catch((error: unknown) => {
    report({ severity: "error", file, message: messageOf(error) });
    return undefined;
  });
}

async function readOwnPdf(folder: SiteFolder, report: Report): Promise<OwnerFile | undefined> {
  const pdf = await readOneOf(folder, ["resume.pdf"], MAX_MEDIA_MEGABYTES, report);
  if (pdf && !Buffer.from(pdf.bytes.subarray(0, 1024)).includes("%PDF-")) {
    const message = "This is not a PDF. Export it again, or remove it to have one made.";
    report({ severity: "error", file: pdf.name, message });
  }
  return pdf;
}

function namesMoreFiles({ projects }: Resume, settings: Settings): boolean {
  const { writeUps, diary, album, publicFiles, friends } = settings;
  return Boolean(
    writeUps ?? diary ?? album ?? publicFiles ?? friends[0] ?? projects.find(asksForGallery),
  );
}

async function readContent(
  folder: SiteFolder,
  options: LoadOptions,
  report: Report,
): Promise<SiteContent | undefined> {
  const parse = async (names: string[]) => {
    const file = await readOneOf(folder, names, MAX_TEXT_MEGABYTES, report);
    return file && readTree(file, report);
  };
  const parsedSettings = (await parse(SETTINGS_NAMES)) ?? { file: "hompy.yaml", tree: undefined };
  const { settings, source } = readSettings(parsedSettings, report);
  const fromSettings = mediaReader(folder, source, report);
  const wallpaper = await fromSettings("wallpaper", settings.wallpaper, "wallpaper");
  const music = await readSongs(settings, source, fromSettings, report);
  const font = await fromSettings("font", settings.pdf.font, "pdf", "font");
  const boldFont = await fromSettings("font", settings.pdf.boldFont, "pdf", "boldFont");
  const resumePdf = await readOwnPdf(folder, report);

  if (
    folder.find(...RESUME_NAMES).length === 0 &&
    !(await reportForeignFiles(folder.root, report))
  ) {
    const message = `This folder has no resume. Add one of ${RESUME_NAMES.join(", ")}, or run \`hompy init\`.`;
    report({ severity: "error", file: ".", message });
  }
  const parsedResume = await parse(RESUME_NAMES);
  const read = parsedResume && readResume(parsedResume, settings.language, report);
  if (!read) return undefined;
  const fromResume = mediaReader(folder, read.source, report);
  const photo = await fromResume("photo", read.resume.basics.image, "basics", "image");
  for (const note of [read.source, source].flatMap(placeholderNotes)) report(note);

  const assembled = assembleSite(read.resume, settings, (path, problem) =>
    report(source.problem("warning", path, problem)),
  );
  const plain: Site = {
    ...assembled,
    owner: { ...assembled.owner, photo: photo.address },
    wallpaper: wallpaper.address,
    songs: music.songs,
  };
  const base = withDesktop(plain, settings.desktop, (severity, problem) =>
    report(source.problem(severity, ["desktop"], problem)),
  );
  const reading = startReading(folder.root, options, report);
  const written = {
    resume: read.resume,
    resumeSource: read.source,
    settings,
    settingsSource: source,
  };
  const { site, publicFiles } = namesMoreFiles(read.resume, settings)
    ? // Loaded here, so that a site without documents does not wait for their libraries.
      (await import("./readFolders")).readFolders(base, written, reading)
    : { site: base, publicFiles: [] };
  const news = linkedNews(
    site,
    settings.news,
    publicFiles.map(({ path }) => path),
    (index, problem) =>
      report(source.problem("warning", [...source.itemPath("news", index), "url"], problem)),
  );
  return {
    site: withShowcase({ ...site, news }),
    files: {
      photo: photo.file,
      wallpaper: wallpaper.file,
      songs: music.files,
      resumePdf,
      pictures: reading.pictures,
      public: publicFiles,
    },
    pdf: { font: font.file, boldFont: boldFont.file, paper: settings.pdf.paper },
    resumeName: read.source.file,
    cloudflare: settings.cloudflare,
  };
}

/** Site folder in; the site and every problem found on the way out. */
export async function loadSite(
  directory: string | SiteFolder,
  options: LoadOptions = {},
): Promise<LoadResult> {
  const diagnostics: Diagnostic[] = [];
  const report: Report = (diagnostic) => diagnostics.push(diagnostic);
  const folder =
    typeof directory !== "string"
      ? directory
      : await openFolder(directory).catch((error: unknown) => {
          const isMissing = codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
          const message = isMissing ? "There is no such folder." : messageOf(error);
          report({ severity: "error", file: ".", message });
        });
  const draft = folder ? await readContent(folder, options, report) : undefined;
  return {
    content: hasErrors(diagnostics) ? undefined : draft,
    draft,
    diagnostics: withoutRepeats(diagnostics),
  };
}
