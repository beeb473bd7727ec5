import { AVATARS } from "../../model/avatars";
import { OUTFITS, type Outfit } from "../../model/outfit";
import { blank, type Picture, stamp } from "../pixels";
import { minimiPicture } from "./minimis";

export const FRAME = { width: 32, height: 44 };

export function figurePicture(outfit: Outfit): Picture {
  const like = AVATARS.find(
    (name) => OUTFITS[name].head === outfit.head && OUTFITS[name].hair === outfit.hair,
  );
  const picture = blank(FRAME.width, FRAME.height);
  stamp(picture, minimiPicture(like ?? "hoodie"), 4, 8);
  return picture;
}

function sheetOf(frame: Picture): Picture {
  const sheet = blank(FRAME.width * 5, FRAME.height * 5);
  for (let at = 0; at < 25; at++)
    stamp(sheet, frame, (at % 5) * FRAME.width, Math.floor(at / 5) * FRAME.height);
  return sheet;
}

export const figureSheet = (outfit: Outfit): Picture => sheetOf(figurePicture(outfit));

export const bodySheet = (outfit: Outfit): Picture =>
  sheetOf(figurePicture(outfit).map((row, y) => (y < 30 ? [] : row)));

export const headAt = (_row: number, _column: number) => ({ x: 16, y: 22 });
