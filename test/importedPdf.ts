// Imports a resume that is written in the notation of `pdfOf`.
import { importedDocument } from "./imports";
import { pdfOf } from "./resumeDocuments";

export const HEAD = "## Inès Marsh\nines@marsh.test\n";

export const importedPdf = async (columns, options = undefined) =>
  importedDocument(await pdfOf(typeof columns === "string" ? { text: columns } : columns, options));

export const jobsOf = async (text) =>
  (await importedPdf(`${HEAD}# Experience\n${text}`)).resume.work;
