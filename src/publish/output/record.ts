import { createHash } from "node:crypto";

const HEADER = "# The files that Hompy wrote here. A build leaves all others alone.";

/** A path is relative to the output folder, with forward slashes. */
export interface RecordedFile {
  path: string;
  digest: string;
}

export function digestOf(...parts: Uint8Array[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);
}

const byName = new Intl.Collator("en").compare;

export function formatRecord(files: RecordedFile[]): string {
  // Sorted, so that the same site always gives the same record.
  const sorted = files.toSorted((one, other) => byName(one.path, other.path));
  const lines = new Set(sorted.map(({ digest, path }) => `${digest} ${path}`));
  return `${[HEADER, ...lines].join("\n")}\n`;
}

/** The record is deployed with the site and may be edited, so ignore paths outside the folder. */
const isInside = (path: string) => path.split(/[/\\]/).every((name) => !/^\.{0,2}$/.test(name));

/** Undefined for the oldest format, which has no header and names only the top level. */
export function parseRecord(text: string): RecordedFile[] | undefined {
  if (!text.trimStart().startsWith("#")) return undefined;
  return text.split(/\r?\n/).flatMap((line) => {
    const [, digest, path] = /^([\da-f]{16}) (.+)$/.exec(line) ?? [];
    return digest && path && isInside(path) ? [{ path, digest }] : [];
  });
}
