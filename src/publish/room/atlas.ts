import { boundsOf, type Picture } from "../../art/pixels";
import type { Cutout } from "../../model/room/view";

/** Collects parts of the room's picture, one below the other. Blank space costs next to nothing. */
export function newAtlas() {
  const picture: Picture = [];
  return {
    picture,
    /** Takes a picture of the room's size, and keeps the rows that are painted. */
    add(whole: Picture): Cutout | undefined {
      const bounds = boundsOf(whole);
      if (!bounds) return undefined;
      const row = picture.length;
      picture.push(...whole.slice(bounds.y, bounds.y + bounds.h));
      return { ...bounds, row };
    },
  };
}
