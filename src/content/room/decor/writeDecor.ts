// Decides which keys under `room` a save changes.
import { isAlias, isMap } from "yaml";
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
import type { DecorState } from "./readDecor";
import { writePieces } from "./writePieces";
import { hasComments, nestValue, removeAt, setValue } from "./yamlEdits";
import { yamlNodeAt } from "./yamlPlaces";

/** The path of a room key as spelled in the file, such as `miniRoom.Walls`. */
const pathOf = ({ source }: DecorState, ...keys: Path) => source.placeOf(["room", ...keys]).written;

/** An alias counts as a mapping, so that editing inside it fails instead of overwriting it. */
function isGroupAt(text: string, path: Path): boolean {
  const node = yamlNodeAt(text, path);
  return isMap(node) || isAlias(node);
}

function writeOutfit(text: string, before: DecorState, outfit: Outfit): string {
  const { picture, decor } = before.saved;
  const path = pathOf(before, "avatar");
  const name = avatarNameOf(outfit);
  if (name && !picture && !hasComments(text, path)) return setValue(text, path, name);

  const changedFrom = (old: Outfit) => OUTFIT_PARTS.filter((part) => outfit[part] !== old[part]);
  const hasParts = isGroupAt(text, path) && before.written?.avatar;
  if (!hasParts && !picture) {
    // An empty mapping would mean the default figure, so write at least one part.
    const parts = isSameOutfit(outfit, DEFAULT_OUTFIT)
      ? ["hat" as const]
      : changedFrom(DEFAULT_OUTFIT);
    return setValue(text, path, { group: parts.map((part) => `${part}: ${outfit[part]}`) });
  }
  return changedFrom(decor.outfit).reduce(
    (edited, part) => setValue(edited, pathOf(before, "avatar", part), outfit[part]),
    hasParts ? text : nestValue(text, path, "picture"),
  );
}

/** The preset that matches the wanted pieces, unless some come from the owner's own list. */
function presetOf({ written }: DecorState, { pieces }: WantedDecor) {
  if (written?.pieces && pieces.some(({ from }) => from !== undefined)) return undefined;
  return ROOM_STYLES.find((style) => areSamePieces(PRESETS[style].pieces, pieces));
}

type Edit = (text: string) => string;

/** Returns the settings file's text with the wanted room and no other change. */
export function writeDecor(text: string, before: DecorState, wanted: WantedDecor): string {
  const { written, saved, source } = before;
  const set = (key: string, value: string) => (old: string) =>
    setValue(old, pathOf(before, key), value);
  const hasNewPieces = !areSamePieces(saved.decor.pieces, wanted.pieces);
  const preset = hasNewPieces ? presetOf(before, wanted) : undefined;
  const oldStyle = written?.style ?? "study";
  const style = preset ?? oldStyle;

  const edits: Edit[] = [];
  for (const key of ["walls", "floor"] as const) {
    if (wanted[key] !== (written?.[key] ?? PRESETS[style][key])) edits.push(set(key, wanted[key]));
  }
  if (!isSameOutfit(saved.decor.outfit, wanted.outfit))
    edits.push((old) => writeOutfit(old, before, wanted.outfit));
  if (wanted.isPhoto !== saved.decor.isPhoto) edits.push(set("asPhoto", `${wanted.isPhoto}`));
  if (hasNewPieces && !preset) edits.push((old) => writePieces(old, before, wanted.pieces));
  if (preset && written?.pieces) edits.push((old) => removeAt(old, pathOf(before, "pieces")));

  const room = pathOf(before);
  if (isGroup(source.value) && isGroup(source.value.room)) {
    // Set the style first, so that removing `pieces` never leaves the mapping empty.
    if (preset && preset !== written?.style) edits.unshift(set("style", style));
    return edits.reduce((edited, edit) => edit(edited), text);
  }
  const named = setValue(text, room, style);
  if (edits.length === 0) return named;
  return edits.reduce((edited, edit) => edit(edited), nestValue(named, room, "style"));
}
