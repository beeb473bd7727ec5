// Reads and saves the decorator's room in a site folder's settings file.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { OwnerFile } from "../../../model/build/files";
import { messageOf, PlainError } from "../../../model/build/problems";
import {
  isSameDecor,
  RoomConflictError,
  type RoomStore,
  type SavedRoom,
  type SaveRequest,
  type WantedDecor,
} from "../../../model/room/decor";
import { decodeFile } from "../../folder/decodeText";
import { SETTINGS_NAMES } from "../../folder/fileNames";
import { openFolder, type SiteFolder } from "../../folder/folder";
import { MAX_TEXT_MEGABYTES } from "../../folder/siteFiles";
import { encodeAs } from "./encodeAs";
import { type DecorState, readDecor } from "./readDecor";
import { replaceFile } from "./replaceFile";
import { writeDecor } from "./writeDecor";

const ATTEMPTS = 3;
const NO_FILE: OwnerFile = { name: "hompy.yaml", bytes: new Uint8Array() };

async function openSettings(directory: string) {
  const folder = await openFolder(directory);
  const [name, other] = folder.find(...SETTINGS_NAMES);
  if (other) throw new PlainError(`The folder has both ${name} and ${other}. Keep only one.`);
  const file = name ? await folder.read(name, MAX_TEXT_MEGABYTES) : NO_FILE;
  return { folder, file, before: readDecor(folder, file) };
}

const hasDecor = ({ saved }: DecorState, wanted: WantedDecor) =>
  saved.hasRoom && isSameDecor(saved.decor, wanted);

const untouchedOf = ({ settings }: DecorState) =>
  settings.map(({ room, ...others }) => [others, room?.speech, room?.avatar?.picture]);

/** Parses the edited bytes as a build would, so that a writer bug cannot corrupt the file. */
function verify(folder: SiteFolder, file: OwnerFile, before: DecorState, wanted: WantedDecor) {
  let after: DecorState | undefined;
  try {
    after = readDecor(folder, file);
  } catch {
    // Discard the error: its line number refers to edited text that the owner never sees.
  }
  if (
    after &&
    hasDecor(after, wanted) &&
    isDeepStrictEqual(untouchedOf(after), untouchedOf(before))
  )
    return after;
  throw new PlainError(
    "The change would alter other values too. Anchors (&name) and aliases (*name) are the usual cause: write the room as plain keys.",
  );
}

/** Resolves to undefined if the file changed during the save. */
async function trySaving(directory: string, { version, decor }: SaveRequest) {
  const { folder, file, before } = await openSettings(directory);
  // Saves are idempotent, since a client repeats one whose response was lost.
  if (hasDecor(before, decor) && before.layoutErrors.length === 0) return before.saved;
  if (version !== before.saved.version)
    throw new RoomConflictError(`The room in ${file.name} was edited while you were decorating.`);
  try {
    const bytes = encodeAs(file.bytes, writeDecor(decodeFile(file.bytes), before, decor));
    const { saved, layoutErrors } = verify(folder, { ...file, bytes }, before, decor);
    if (layoutErrors[0]) throw new PlainError(layoutErrors[0].message);
    const old = file === NO_FILE ? undefined : file.bytes;
    return (await replaceFile(join(folder.root, file.name), old, bytes)) ? saved : undefined;
  } catch (error) {
    throw new PlainError(`${file.name} was left as it is. ${messageOf(error)}`);
  }
}

export function roomStoreIn(directory: string): RoomStore {
  return {
    read: async () => (await openSettings(directory)).before.saved,
    async save(request): Promise<SavedRoom> {
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const saved = await trySaving(directory, request);
        if (saved) return saved;
      }
      throw new PlainError("Another program keeps changing the settings file. Save again.");
    },
  };
}
