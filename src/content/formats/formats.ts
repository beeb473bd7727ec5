import { shellQuote } from "../../model/text/escape";
import { RESUME_NAMES } from "../folder/fileNames";

const RETYPE =
  "Import your LinkedIn data export with `hompy init --from`, or run `hompy init` and copy your text into its resume.yaml.";
const AS_PDF = "To offer it for download too, put it in the folder as resume.pdf.";

export const IMPORTED_FORMATS = {
  linkedIn: "a LinkedIn data export",
  reactiveResume: "a Reactive Resume file",
  renderCv: "a RenderCV file",
};

/** Formats that are recognised but cannot be imported, each with advice for the owner. */
const UNSUPPORTED_FORMATS = {
  pdf: ["a PDF", `${RETYPE} ${AS_PDF}`],
  word: ["a Word file", RETYPE],
  openDocument: ["an OpenDocument file", RETYPE],
  pages: ["a Pages file", RETYPE],
  richText: ["a Rich Text file", RETYPE],
  latex: ["a LaTeX file", RETYPE],
  typst: ["a Typst file", `If RenderCV made it, import its YAML file instead. ${RETYPE}`],
  freeText: ["a resume as free text", RETYPE],
  europass: ["a Europass CV", RETYPE],
  fresh: [
    "a FRESH resume",
    "Make a JSON Resume of it with HackMyResume's `convert` command, or run `hompy init` and copy your text into its resume.yaml.",
  ],
  oldReactiveResume: [
    "a file from Reactive Resume 3 or older",
    `Export it again from version 4 or 5. Failing that: ${RETYPE}`,
  ],
} satisfies Record<string, [name: string, advice: string]>;

export type ImportedFormat = keyof typeof IMPORTED_FORMATS;
export type UnsupportedFormat = keyof typeof UNSUPPORTED_FORMATS;
export type ResumeFormat = ImportedFormat | UnsupportedFormat | "jsonResume";

export function isImported(format: ResumeFormat | undefined): format is ImportedFormat {
  return format !== undefined && format in IMPORTED_FORMATS;
}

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
  const kept = RESUME_NAMES.includes(name.toLowerCase())
    ? ", which keeps it under another name"
    : "";
  return `This is ${IMPORTED_FORMATS[format]}, not a JSON Resume. To make a resume.yaml from it, run ${command} in this folder${kept}. Do not commit the original, as it may hold hidden or private items.`;
}
