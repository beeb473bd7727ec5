import type { Outfit } from "../../model/room/outfit";
import { FIGURE_FRAME } from "../../model/room/view";
import { type Bitmap, blank, mirrored, stamp } from "../pixels";
import { dollOf } from "./doll";
import { GESTURES, type Pose, STANDING, WALK_AWAY, WALK_TOWARD } from "./poses";

const ROWS = [WALK_TOWARD, WALK_TOWARD, WALK_AWAY, WALK_AWAY, GESTURES];

function sheetOf(draw: (pose: Pose) => Bitmap): Bitmap {
  const [toward, away] = [WALK_TOWARD.map(draw), WALK_AWAY.map(draw)];
  const rows = [toward, toward.map(mirrored), away.map(mirrored), away, GESTURES.map(draw)];
  const sheet = blank(FIGURE_FRAME.width * GESTURES.length, FIGURE_FRAME.height * rows.length);
  for (const [row, frames] of rows.entries()) {
    for (const [column, frame] of frames.entries()) {
      stamp(sheet, frame, column * FIGURE_FRAME.width, row * FIGURE_FRAME.height);
    }
  }
  return sheet;
}

/**
 * A 5×5 sprite sheet. Rows 0 to 3 face down-right, down-left, up-left and up-right: standing,
 * then four walking frames. Row 4 faces the viewer: stand, blink, wave, wave, talk.
 */
export const figureSheet = (outfit: Outfit): Bitmap => sheetOf(dollOf(outfit));

/** The sprite sheet without a head, so that a photo can replace it. */
export const bodySheet = (outfit: Outfit): Bitmap => sheetOf(dollOf(outfit, { hasHead: false }));

/** One frame: standing, facing the viewer. The feet meet at x = 16, and end in row 42. */
export const figurePicture = (outfit: Outfit): Bitmap => dollOf(outfit)(STANDING);

/** The centre of the head within a frame. A round head 20 pixels wide there meets the collar. */
export const headAt = (row: number, column: number) => ({
  x: FIGURE_FRAME.width / 2,
  y: 21 + (ROWS[row]?.[column]?.bob ?? 0),
});
