import { PlainError } from "../../model/build/problems";
import { MEGABYTE } from "../folder/folder";

const MAX_CSV_MEGABYTES = 2;

/** A file beside the export's Profile.csv. It is opened only by `read`. */
export interface ExportFile {
  name: string;
  read(): Promise<Uint8Array>;
}

export const isProfile = (name: string) => /^profile\.csv$/i.test(name);

export const isJunk = (path: string) => /(^|\/)(__MACOSX|\.[^./])/.test(path);

export function checkSize(name: string, size: number): void {
  if (size > MAX_CSV_MEGABYTES * MEGABYTE) {
    throw new PlainError(`${name} is larger than the limit of ${MAX_CSV_MEGABYTES} MB.`);
  }
}

export const NO_PROFILE =
  'There is no Profile.csv in it, so it is not a LinkedIn data export with your profile. On LinkedIn, ask for the "larger data archive", and use its first part.';
export const TWO_EXPORTS = "It holds more than one LinkedIn data export. Name just one.";
