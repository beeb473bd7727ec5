import { type Bitmap, boundsOf } from "../../art/pixels";
import type { Cutout } from "../../model/room/view";

/** Stacks overlays for the room image vertically. Blank space compresses to almost nothing. */
export function newAtlas() {
  const picture: Bitmap = [];
  return {
    picture,
    /** Takes a room-sized bitmap, and appends the rows within its bounding box. */
    add(whole: Bitmap): Cutout | undefined {
      const bounds = boundsOf(whole);
      if (!bounds) return undefined;
      const row = picture.length;
      picture.push(...whole.slice(bounds.y, bounds.y + bounds.h));
      return { ...bounds, row };
    },
  };
}
