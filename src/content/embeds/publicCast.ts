import type { ListedFile } from "../../model/build/files";
import { messageOf, withheldNote } from "../../model/build/problems";
import type { ReadingContext } from "../site/reading";
import { formatCast, readCast } from "./asciicast";

/** A public terminal recording, without its secrets. Undefined if it cannot be read. */
export function withoutTypedInput(file: ListedFile, { cached, report }: ReadingContext) {
  try {
    const cast = cached(`cast ${file.stamp}`, () => readCast(file));
    const message =
      "This is published without its typed input and environment. Your own file is unchanged.";
    report({ severity: "note", file: file.name, message });
    return { ...file, read: () => formatCast(cast) };
  } catch (error) {
    report(withheldNote(file.name, `its typed input cannot be removed: ${messageOf(error)}`));
    return undefined;
  }
}
