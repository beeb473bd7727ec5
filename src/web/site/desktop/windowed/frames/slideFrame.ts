/** Further than any screen is wide. */
const REACH_PX = 2 ** 14;

/**
 * Shifts a window by seeking in two paused animations, a millisecond to the pixel.
 * That needs no layout or painting, and unlike an inline transform, no matching of style rules.
 */
export function slideFrame(frame: HTMLElement) {
  // Spinning icons and the like wait, and leave each frame's time to the move.
  const endless = document
    .getAnimations()
    .filter(({ effect }) => effect?.getTiming().iterations === Infinity);
  for (const animation of endless) animation.playbackRate = 0;

  function slider(axis: "X" | "Y"): Animation {
    const transform = [-REACH_PX, REACH_PX].map((end) => `translate${axis}(${end}px)`);
    const animation = frame.animate({ transform }, { duration: 2 * REACH_PX, composite: "add" });
    animation.pause();
    animation.currentTime = REACH_PX;
    return animation;
  }
  const [across, down] = [slider("X"), slider("Y")];
  let request = 0;

  return {
    to(dx: number, dy: number): void {
      // A mouse may report more often than the screen draws.
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => {
        across.currentTime = REACH_PX + dx;
        down.currentTime = REACH_PX + dy;
      });
    },
    end(): void {
      cancelAnimationFrame(request);
      across.cancel();
      down.cancel();
      for (const animation of endless) animation.playbackRate = 1;
    },
  };
}
