import { PlainError } from "../../model/build/problems";
import { decodeFile } from "../folder/decodeText";

const ENCODERS = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(text, "utf16le"),
  (text: string) => Buffer.from(text, "utf16le").swap16(),
].flatMap((encode) => [encode, (text: string) => encode(`\uFEFF${text}`)]);

/** Encodes `text` with the same encoding and byte-order mark as `old`. */
export function encodeAs(old: Uint8Array, text: string): Buffer {
  const oldText = decodeFile(old);
  const encode = ENCODERS.find((one) => one(oldText).equals(old));
  if (!encode) throw new PlainError("Its encoding cannot be kept. Save it again as UTF-8.");
  return encode(text);
}
