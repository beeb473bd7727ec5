// Decides which keys under `room` a change of the decor touches.
import {
  areSamePieces,
  avatarNameOf,
  isSameOutfit,
  OUTFIT_PARTS,
  type WantedDecor,
} from "../../../model/room/decor";
import { DEFAULT_OUTFIT, type Outfit } from "../../../model/room/outfit";
import { PRESETS, ROOM_STYLES } from "../../../model/room/presets";
import { isGroup, type Path } from "../../schema/source";
import { editData } from "../text/dataFile";
import type { Value } from "../text/printValue";
import { type DataEdit, hasComments, nodeAt } from "../text/splices";
import { syntaxTreeOf } from "../text/syntaxTree";
import type { DecorState } from "./readDecor";
import { pieceEdits } from "./writePieces";

/** The path of a room key as spelled in the file, such as `miniRoom.Walls`. */
const pathOf = ({ source }: DecorState, ...keys: Path) => source.placeOf(["room", ...keys]).written;

function outfitEdits(text: string, before: DecorState, outfit: Outfit): DataEdit[] {
  const picture = before.written?.avatar?.picture;
  const set = pathOf(before, "avatar");
  const node = nodeAt(syntaxTreeOf(text, false), set);
  const name = avatarNameOf(outfit);
  if (name && !picture && !(node && hasComments(text, node))) return [{ set, value: name }];

  const changedFrom = (old: Outfit) => OUTFIT_PARTS.filter((part) => outfit[part] !== old[part]);
  // An alias counts as a mapping, so that editing inside it fails instead of overwriting it.
  if (before.written?.avatar && (node?.kind === "map" || node?.kind === "alias"))
    return changedFrom(before.decor.outfit).map((part) => ({
      set: pathOf(before, "avatar", part),
      value: outfit[part],
    }));
  // An empty mapping would mean the default figure, so write at least one part.
  const parts = isSameOutfit(outfit, DEFAULT_OUTFIT)
    ? ["hat" as const]
    : changedFrom(DEFAULT_OUTFIT);
  const value = Object.fromEntries(parts.map((part) => [part, outfit[part]]));
  return [{ set, value: picture ? { picture, ...value } : value }];
}

/** The preset that matches the wanted pieces, unless some come from the owner's own list. */
function presetOf({ written }: DecorState, { pieces }: WantedDecor) {
  if (written?.pieces && pieces.some(({ from }) => from !== undefined)) return undefined;
  return ROOM_STYLES.find((style) => areSamePieces(PRESETS[style].pieces, pieces));
}

/** Returns the settings file's text with the wanted room and no other change. */
export function writeDecor(text: string, before: DecorState, wanted: WantedDecor): string {
  const { written, decor, source } = before;
  const set = (key: string, value: Value): DataEdit => ({ set: pathOf(before, key), value });
  const hasNewPieces = !areSamePieces(decor.pieces, wanted.pieces);
  const preset = hasNewPieces ? presetOf(before, wanted) : undefined;
  const style = preset ?? written?.style ?? "study";

  const edits: DataEdit[] = [];
  for (const key of ["walls", "floor"] as const) {
    if (wanted[key] !== (written?.[key] ?? PRESETS[style][key])) edits.push(set(key, wanted[key]));
  }
  if (!isSameOutfit(decor.outfit, wanted.outfit))
    edits.push(...outfitEdits(text, before, wanted.outfit));
  if (wanted.isPhoto !== decor.isPhoto) edits.push(set("asPhoto", wanted.isPhoto));
  if (hasNewPieces && !preset) edits.push(...pieceEdits(before, wanted.pieces));
  if (preset && written?.pieces) edits.push({ remove: pathOf(before, "pieces") });

  if (isGroup(source.value) && isGroup(source.value.room)) {
    // Set the style first, so that removing `pieces` never leaves the mapping empty.
    if (preset && preset !== written?.style) edits.unshift(set("style", style));
  } else if (edits.length > 0 || !written || preset)
    edits.unshift({ set: pathOf(before), value: edits.length > 0 ? { style } : style });
  return edits.reduce((edited, edit) => editData(source.file, edited, edit), text);
}
