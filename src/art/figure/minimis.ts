import type { Avatar } from "../../model/room/avatars";
import { OUTFITS } from "../../model/room/outfit";
import { type Bitmap, cropped } from "../pixels";
import { figurePicture } from "./figure";

/** A ready-made figure, without the margin that a frame keeps for tall hats and a raised arm. */
export const minimiPicture = (avatar: Avatar): Bitmap =>
  cropped(figurePicture(OUTFITS[avatar]), { x: 4, y: 8, w: 24, h: 36 });
