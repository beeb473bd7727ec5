// Reads the files with fixed names: the resume, the settings and resume.pdf.
import type { OwnerFile } from "../../model/build/files";
import { messageOf, type Report } from "../../model/build/problems";
import { type Edition, isFirst, isMultilingual, namesIn } from "../languages/edition";
import { MAX_MEDIA_MEGABYTES } from "../media/media";
import { type ParsedFile, readDataTree } from "../syntax/readTree";
import { SETTINGS_NAMES } from "./fileNames";
import type { SiteFolder } from "./folder";

export const MAX_TEXT_MEGABYTES = 2;

async function readOneOf(
  folder: SiteFolder,
  names: string[],
  maxMegabytes: number,
  report: Report,
): Promise<OwnerFile | undefined> {
  const [file, rival] = folder.find(...names);
  if (file === undefined) return undefined;
  if (rival !== undefined) {
    const [plain] = [file, rival].filter((name) => name.split(".").length === 2);
    const isNamedTwice = plain && file.split(".").length !== rival.split(".").length;
    const hint = isNamedTwice
      ? `A name with no language means the first of "languages", so both are in that. If ${plain} is in another, put that language in its name too.`
      : "Keep only one.";
    report({ severity: "error", file, message: `The folder also has ${rival}. ${hint}` });
    return undefined;
  }
  return folder.read(file, maxMegabytes).catch((error: unknown) => {
    report({ severity: "error", file, message: messageOf(error) });
    return undefined;
  });
}

/** The first language's file may also have a language suffix, as in resume.en.yaml. */
export function baseNames(names: string[], edition: Edition): string[] {
  return isMultilingual(edition) ? [...names, ...namesIn(edition.languages[0], names)] : names;
}

export async function parseSettings(folder: SiteFolder, report: Report): Promise<ParsedFile> {
  const parsed = await parseOneOf(folder, SETTINGS_NAMES, report);
  return parsed ?? { file: "hompy.yaml", tree: undefined };
}

export async function parseOneOf(
  folder: SiteFolder,
  names: string[],
  report: Report,
): Promise<ParsedFile | undefined> {
  const file = await readOneOf(folder, names, MAX_TEXT_MEGABYTES, report);
  return file && readDataTree(file, report);
}

export async function parseTranslation(
  folder: SiteFolder,
  names: string[],
  edition: Edition,
  report: Report,
) {
  return isFirst(edition)
    ? undefined
    : parseOneOf(folder, namesIn(edition.language, names), report);
}

export async function readOwnerPdf(
  folder: SiteFolder,
  edition: Edition,
  report: Report,
): Promise<OwnerFile | undefined> {
  const [ofFirst, translated] = [
    baseNames(["resume.pdf"], edition),
    namesIn(edition.language, ["resume.pdf"]),
  ];
  const pdf = await readOneOf(
    folder,
    isFirst(edition) ? ofFirst : translated,
    MAX_MEDIA_MEGABYTES,
    report,
  );
  if (pdf && !Buffer.from(pdf.bytes.subarray(0, 1024)).includes("%PDF-")) {
    const message = "This is not a PDF. Export it again, or remove it to have one made.";
    report({ severity: "error", file: pdf.name, message });
  }
  const [other] = pdf || isFirst(edition) ? [] : folder.find(...ofFirst);
  const message = `This is the first language's PDF, so Hompy makes one for "${edition.language}". To use your own, add ${translated[0]}.`;
  if (other) report({ severity: "note", file: other, message });
  return pdf;
}
