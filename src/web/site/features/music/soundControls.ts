import type { Song } from "../../../../model/music/music";

/** iOS ignores the volume that a page sets. An iPad's user agent says Macintosh. */
export const isVolumeLocked = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

/** Which sound controls work for this song on this device. */
export function soundControlsOf({ source }: Song, isLocked: boolean) {
  const hasVolume = !isLocked && source !== "mixcloud";
  // These providers have no mute command, so muting needs a volume of 0.
  const needsVolume = ["mixcloud", "soundcloud", "vidyard"].includes(source);
  return { hasVolume, hasMute: hasVolume || !needsVolume };
}
