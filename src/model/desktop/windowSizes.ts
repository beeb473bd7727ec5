import type { WindowKind } from "./desktop";

export interface Size {
  width: number;
  height: number;
}

interface WindowSize extends Size {
  min: Size;
  /** Where it opens: the share of the free space that lies to its left, and above it. */
  anchor: [x: number, y: number];
}

const sized = (
  [width, height]: [number, number],
  [minWidth, minHeight]: [number, number],
  anchor: WindowSize["anchor"],
): WindowSize => ({ width, height, min: { width: minWidth, height: minHeight }, anchor });

export const WINDOW_SIZES: Record<WindowKind, WindowSize> = {
  portfolio: sized([1120, 740], [1000, 520], [0.7, 0.4]),
  explorer: sized([860, 560], [420, 300], [0.42, 0.2]),
  terminal: sized([720, 440], [320, 200], [0.85, 0.8]),
  player: sized([400, 500], [330, 380], [0.96, 0.1]),
  mail: sized([600, 470], [400, 340], [0.55, 0.45]),
  mines: sized([330, 440], [290, 380], [0.25, 0.75]),
  display: sized([470, 570], [420, 440], [0.5, 0.3]),
  viewer: sized([760, 680], [380, 280], [0.78, 0.25]),
  // Inside this, the player is 200 px each way, which YouTube asks for.
  media: sized([326, 258], [226, 258], [0.99, 0.98]),
};
