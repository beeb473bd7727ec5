import type { Song } from "../../../../model/music/music";

/** iOS keeps the volume for its own buttons, whatever a page sets. An iPad calls itself a Mac. */
export const isVolumeLocked = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

/** Which controls would really do something, for this song on this device. */
export function soundControlsOf({ source }: Song, isLocked: boolean) {
  const hasVolume = !isLocked && source !== "mixcloud";
  // These have no mute of their own: at most, the volume can be set to 0.
  const needsVolume = ["mixcloud", "soundcloud", "vidyard"].includes(source);
  return { hasVolume, hasMute: hasVolume || !needsVolume };
}
