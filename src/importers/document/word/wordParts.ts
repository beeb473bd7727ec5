// A Word file is a zip of XML parts.
import { buffer } from "node:stream/consumers";
import { DomUtils, parseDocument } from "htmlparser2";
import { fromBufferPromise } from "yauzl";
import { messageOf, PlainError } from "../../../model/build/problems";
import { MAX_XML_MEGABYTES } from "../limits";

export type XmlElement = ReturnType<typeof DomUtils.findAll>[number];

const WANTED = /^word\/(_rels\/)?(document|styles|numbering|header\d*|footer\d*)\.xml(\.rels)?$/;
const MAX_ENTRIES = 2000;
const MAX_DEPTH = 200;
/** An encrypted Word file is not a zip, but has the container of a .doc. */
const OLD_CONTAINER = Buffer.from([0xd0, 0xcf, 0x11, 0xe0]);

export const childrenOf = (parent: XmlElement | undefined, name?: string) =>
  parent?.children.filter(
    (node): node is XmlElement => "attribs" in node && (name === undefined || node.name === name),
  ) ?? [];

export const childAt = (parent: XmlElement | undefined, ...path: string[]) =>
  path.reduce((element, name) => childrenOf(element, name)[0], parent);

/** The readers recurse, so a depth that would overflow the stack is refused first. */
function checkDepth(xml: string): void {
  let depth = 0;
  for (const [, opening, closing] of xml.matchAll(/<(\/?)[^<>]*?(\/?)>/g)) {
    depth += opening ? -1 : Number(!closing);
    if (depth > MAX_DEPTH) throw new PlainError("Its parts are nested too deeply.");
  }
}

async function unpack(bytes: Buffer): Promise<Map<string, XmlElement>> {
  const zip = await fromBufferPromise(bytes);
  if (zip.entryCount > MAX_ENTRIES) throw new Error(`over ${MAX_ENTRIES} parts`);
  const parts = new Map<string, XmlElement>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if (!WANTED.test(entry.fileName)) continue;
    // yauzl aborts a stream that exceeds its declared size.
    size += entry.uncompressedSize;
    if (size > MAX_XML_MEGABYTES * 2 ** 20) {
      throw new PlainError(
        `Its text is larger than the limit of ${MAX_XML_MEGABYTES} MB unpacked.`,
      );
    }
    const xml = String(await buffer(await zip.openReadStreamPromise(entry)));
    checkDepth(xml);
    const root = DomUtils.findOne(() => true, parseDocument(xml, { xmlMode: true }).children);
    if (root) parts.set(entry.fileName.slice("word/".length), root);
  }
  if (!parts.has("document.xml")) throw new Error("it has no text part");
  return parts;
}

/** The root element of each part that has text, styles or links, by its path under word/. */
export async function wordParts(given: Uint8Array): Promise<Map<string, XmlElement>> {
  const bytes = Buffer.from(given);
  if (bytes.subarray(0, 4).equals(OLD_CONTAINER)) {
    throw new PlainError(
      "This Word file has a password, or the old .doc format. Save a plain .docx.",
    );
  }
  return unpack(bytes).catch((error: unknown) => {
    if (error instanceof PlainError) throw error;
    const cause = messageOf(error).replace(/\. .*|\.$/, "");
    throw new PlainError(`This Word file is damaged or cut short (${cause}).`);
  });
}
