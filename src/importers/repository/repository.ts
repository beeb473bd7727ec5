import { MEGABYTE } from "../../content/folder/folder";
import { PlainError } from "../../model/build/problems";

/** A repository on GitHub, or a local clone. */
export interface Repository {
  name: string;
  /** Its web page. A clone has none if visitors could not open its remote. */
  url?: string;
  /** True only if GitHub has said so. */
  isPublic: boolean;
  description?: string;
  homepage?: string;
  language?: string;
  topics: string[];
  /** GitHub sends no bytes for one that is too large, so the size is given too. */
  readme(): Promise<{ path: string; bytes: Uint8Array; size: number } | undefined>;
  /** One of its files. `ref` is a branch, a tag, a commit or HEAD. */
  read(path: string, ref: string): Promise<Uint8Array>;
  /** A file that GitHub hosts outside the repository. Absent for a clone, which stays offline. */
  download?(url: URL): Promise<Uint8Array>;
}

/** A rate limit or a network failure, after which no further request is made. */
export class UnavailableError extends PlainError {}

export class NotFoundError extends PlainError {}

export function checkSize(size: number, megabytes: number): void {
  if (size > megabytes * MEGABYTE) throw new PlainError(`it is larger than ${megabytes} MB`);
}

/** Text from a repository, on one line and without control characters. */
export const oneLine = (text: string | null | undefined) =>
  text?.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim() || undefined;
