import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { type Entry, openPromise, type ZipFile } from "yauzl";
import {
  checkSize,
  type ExportFile,
  isJunk,
  isProfile,
  NO_PROFILE,
  TWO_EXPORTS,
} from "../../content/formats/linkedInFiles";
import { codeOf, messageOf, PlainError } from "../../model/build/problems";

const MAX_ENTRIES = 20_000;
const UNPACK = "Unpack it, and name the folder.";

function damaged(cause: string): PlainError {
  return new PlainError(`This zip is damaged or cut short (${cause}). Download it again.`);
}

/** yauzl aborts a stream that exceeds its entry's declared size, which bounds memory use. */
async function readEntry(zip: ZipFile, entry: Entry, name: string): Promise<Uint8Array> {
  if (entry.isEncrypted()) throw new PlainError(`This zip is encrypted. ${UNPACK}`);
  if (!entry.canDecodeFileData()) {
    throw new PlainError(`This zip is compressed in a way that Hompy cannot read. ${UNPACK}`);
  }
  checkSize(name, Math.max(entry.uncompressedSize, entry.compressedSize));
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw damaged(`${name} fails its checksum`);
  return bytes;
}

async function filesInZip(zip: ZipFile): Promise<ExportFile[]> {
  if (zip.entryCount > MAX_ENTRIES) {
    const limit = MAX_ENTRIES.toLocaleString("en");
    throw new PlainError(`This zip has more than the limit of ${limit} files. ${UNPACK}`);
  }
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) if (!isJunk(entry.fileName)) entries.push(entry);

  const depthOf = ({ fileName }: Entry) => fileName.split("/").length;
  const [profile, rival] = entries
    .filter(({ fileName }) => isProfile(posix.basename(fileName)))
    .sort((a, b) => depthOf(a) - depthOf(b));
  if (!profile) {
    const holdsZip = entries.some(({ fileName }) => /\.zip$/i.test(fileName));
    const nested = "This zip holds another zip. Unpack it, and name the inner one.";
    throw new PlainError(holdsZip ? nested : NO_PROFILE);
  }
  if (rival && depthOf(rival) === depthOf(profile)) throw new PlainError(TWO_EXPORTS);
  return entries
    .filter(({ fileName }) => posix.dirname(fileName) === posix.dirname(profile.fileName))
    .map((entry) => {
      const name = posix.basename(entry.fileName);
      return { name, read: () => readEntry(zip, entry, name).catch(explain) };
    });
}

function explain(error: unknown): never {
  const isFromSystem = codeOf(error)?.startsWith("E");
  throw error instanceof PlainError || isFromSystem
    ? error
    : damaged(messageOf(error).replace(/\. .*|\.$/, ""));
}

/** Lists the zip's files, and keeps the zip open while `use` reads the few that it needs. */
export async function withZip(path: string, use: (files: ExportFile[]) => Promise<void>) {
  const zip = await openPromise(path, { autoClose: false }).catch(explain);
  try {
    await use(await filesInZip(zip).catch(explain));
  } finally {
    zip.close();
  }
}
