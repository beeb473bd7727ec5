import { detect } from "encoding-japanese";
import { UnreadableError } from "../syntax/tree";

const UTF_16: Record<string, string> = { UTF16BE: "utf-16be", UTF16LE: "utf-16le" };

/**
 * Decodes UTF-8 or UTF-16, with or without a BOM. Every reader of an owner's text uses this. Throws
 * a TypeError for anything else, since a guessed legacy encoding would garble names.
 */
export function decodeText(bytes: Uint8Array): string {
  // Sniff only the first character, so that a stray NUL further on is not taken for UTF-16.
  const found = detect(bytes.subarray(0, 2), ["UTF16BE", "UTF16LE"]);
  return new TextDecoder(UTF_16[`${found}`] ?? "utf-8", { fatal: true }).decode(bytes);
}

/** Like `decodeText`, but its error tells the owner how to fix the file. */
export function decodeFile(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch {
    throw new UnreadableError(
      "This file is neither UTF-8 nor UTF-16 text. Save it again as UTF-8.",
    );
  }
}
