import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { Parser } from "htmlparser2";
import MarkdownIt from "markdown-it";
import { extractText, getDocumentProxy } from "unpdf";
import { fromBuffer } from "yauzl";
import { loadSite } from "../src/content/loadSite";
import { loadFontAssets } from "../src/publish/packageAssets";
import { resumePdf } from "../src/publish/pdf/resumePdf";
import { writeResume } from "../src/publish/resume/formats";
import { visibleText } from "./visibleText";

const assets = await loadFontAssets("dist");

/** A PDF as pdf.js reads it. `runs` are those of the first page. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const { text: pages } = await extractText(pdf);
  const annotations = await Promise.all(
    pages.map(async (_, index) => (await pdf.getPage(index + 1)).getAnnotations()),
  );
  return {
    pages,
    runs: (await (await pdf.getPage(1)).getTextContent()).items,
    links: annotations.flat().map(({ url }) => url),
  };
}

/** The PDF that Hompy makes of a folder, read back as a program would read it. */
export async function pdfOf(folder) {
  const { content } = await loadSite(folder);
  const diagnostics = [];
  const made = await resumePdf(content.pdf, assets, (one) => diagnostics.push(one));
  const messages = diagnostics.map(({ message }) => message);
  const bytes = await made.draw();
  return { ...made, bytes, ...(await readPdf(bytes)), site: content.site, messages };
}

/** One XML part of a Word file. */
export async function wordPart(bytes, name = "word/document.xml") {
  const zip = await promisify(fromBuffer)(Buffer.from(bytes));
  const entry = await new Promise((found) =>
    zip.on("entry", (one) => one.fileName === name && found(one)),
  );
  return String(await buffer(await promisify(zip.openReadStream.bind(zip))(entry)));
}

const READERS = {
  pdf: async (bytes) =>
    (await readPdf(bytes)).pages.map((page, at) => (at ? page.replace(/.*/, "") : page)).join(""),
  async docx(bytes) {
    let text = "";
    new Parser({ ontext: (words) => (text += words) }, { xmlMode: true }).end(
      await wordPart(bytes),
    );
    return text;
  },
  txt: (bytes) => String(bytes),
  md: (bytes) => visibleText(new MarkdownIt({ html: true }).render(String(bytes))),
};

/** What a reader sees of a `Printable` in one format, without a PDF's running headers. */
export async function textIn(format, printable) {
  const { bytes } = await writeResume(
    format,
    printable,
    async () => assets,
    () => {},
  );
  return READERS[format](bytes);
}
