import type { ListedFile } from "../../../model/build/files";
import {
  type Diagnostic,
  messageOf,
  PlainError,
  withheldNote,
} from "../../../model/build/problems";
import type { ReadingContext } from "../../site/reading";
import { eraseLocation, isMedia } from "./eraseLocation";

function locationNote(file: ListedFile, { listing }: ReadingContext): Diagnostic | undefined {
  if (!isMedia(listing.head(file, 16))) return undefined;
  const bytes = file.read();
  try {
    if (eraseLocation(bytes).equals(bytes)) return undefined;
    const message = "This is published without its GPS position. Your own file is unchanged.";
    return { severity: "note", file: file.name, message };
  } catch (error) {
    const cause = messageOf(error);
    const why = error instanceof PlainError ? cause : `its metadata cannot be read: ${cause}`;
    return withheldNote(file.name, `${why}; export it without its location`);
  }
}

/** The file with its GPS position erased. Undefined if the position cannot be removed. */
export function withoutLocation(file: ListedFile, reading: ReadingContext): ListedFile | undefined {
  // Cache only the diagnostic, since the erased files may not all fit in memory.
  const note = reading.cached(`location ${file.stamp}`, () => locationNote(file, reading));
  if (!note) return file;
  reading.report(note);
  return note.isWithheld ? undefined : { ...file, read: () => eraseLocation(file.read()) };
}
