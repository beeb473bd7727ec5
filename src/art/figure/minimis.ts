import type { Avatar } from "../../model/avatars";
import { OUTFITS } from "../../model/outfit";
import { cropped, type Picture } from "../pixels";
import { figurePicture } from "./figure";

/** A ready-made figure, without the margin that a frame keeps for tall hats and a raised arm. */
export const minimiPicture = (avatar: Avatar): Picture =>
  cropped(figurePicture(OUTFITS[avatar]), { x: 4, y: 8, w: 24, h: 36 });
