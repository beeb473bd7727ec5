import { shellQuote } from "../../model/text/escape";
import { RESUME_NAMES } from "../folder/fileNames";

const CONVERT = "Save it as a PDF or a .docx, and import that with `hompy init --from`.";

export const IMPORTED_FORMATS = {
  linkedIn: "a LinkedIn data export",
  reactiveResume: "a Reactive Resume file",
  renderCv: "a RenderCV file",
  pdf: "a PDF",
  word: "a Word file",
};

/** Formats that are recognised but cannot be imported, each with advice for the owner. */
const UNSUPPORTED_FORMATS = {
  oldWord: ["a Word 97 file", CONVERT],
  openDocument: ["an OpenDocument file", CONVERT],
  pages: ["a Pages file", CONVERT],
  richText: ["a Rich Text file", CONVERT],
  latex: ["a LaTeX file", CONVERT],
  typst: ["a Typst file", `If RenderCV made it, import its YAML file instead. ${CONVERT}`],
  freeText: ["a resume as free text", CONVERT],
  europass: ["a Europass CV", CONVERT],
  fresh: [
    "a FRESH resume",
    "Make a JSON Resume of it with HackMyResume's `convert` command, or run `hompy init` and copy your text into its resume.yaml.",
  ],
  oldReactiveResume: [
    "a file from Reactive Resume 3 or older",
    `Export it again from version 4 or 5. Failing that: ${CONVERT}`,
  ],
} satisfies Record<string, [name: string, advice: string]>;

export type ImportedFormat = keyof typeof IMPORTED_FORMATS;
export type DocumentFormat = "pdf" | "word";
export type UnsupportedFormat = keyof typeof UNSUPPORTED_FORMATS;
export type ResumeFormat = ImportedFormat | UnsupportedFormat | "jsonResume";

export function isImported(format: ResumeFormat | undefined): format is ImportedFormat {
  return format !== undefined && format in IMPORTED_FORMATS;
}

export const isDocument = (format: ResumeFormat | undefined) =>
  format === "pdf" || format === "word";

/** Whether a site would take a file of this name for its resume, or publish it as its PDF. */
export const hasReservedName = (name: string) =>
  RESUME_NAMES.includes(name.toLowerCase()) || /^resume(\.[\w-]+)?\.pdf$/i.test(name);

export function isUnsupported(format: ResumeFormat | undefined): format is UnsupportedFormat {
  return format !== undefined && format in UNSUPPORTED_FORMATS;
}

export function unsupportedMessage(format: UnsupportedFormat): string {
  const [name, advice] = UNSUPPORTED_FORMATS[format];
  return `This is ${name}, which Hompy cannot read as a resume. ${advice}`;
}

/** The advice for a file of this format that was found in a site folder. */
export function folderMessage(format: ResumeFormat, name: string): string {
  if (isUnsupported(format)) return unsupportedMessage(format);
  const command = `\`hompy init --from ${shellQuote(name)}\``;
  if (format === "jsonResume") {
    return `This is a JSON Resume under another name. To use it, run ${command} in this folder.`;
  }
  const kept = hasReservedName(name) ? ", which keeps it under another name" : "";
  return `This is ${IMPORTED_FORMATS[format]}, not a JSON Resume. To make a resume.yaml from it, run ${command} in this folder${kept}. Do not commit the original, as it may hold hidden or private items.`;
}
