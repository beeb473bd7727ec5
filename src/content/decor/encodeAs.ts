import { PlainError } from "../../model/problems";
import { decodeFile } from "../decodeText";

const ENCODERS = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(text, "utf16le"),
  (text: string) => Buffer.from(text, "utf16le").swap16(),
].flatMap((encode) => [encode, (text: string) => encode(`\uFEFF${text}`)]);

/** A new text in the encoding of the old bytes, with their byte-order mark if they have one. */
export function encodeAs(old: Uint8Array, text: string): Buffer {
  const oldText = decodeFile(old);
  const encode = ENCODERS.find((one) => one(oldText).equals(old));
  if (!encode) throw new PlainError("Its encoding cannot be kept. Save it again as UTF-8.");
  return encode(text);
}
