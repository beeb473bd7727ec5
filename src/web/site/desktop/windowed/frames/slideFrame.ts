/** Larger than any screen. */
const REACH_PX = 2 ** 14;

/**
 * Translates a window by seeking two paused animations, at one millisecond per pixel.
 * That needs no layout or paint, and unlike an inline transform, no selector matching.
 */
export function slideFrame(frame: HTMLElement) {
  // Freeze infinite animations, such as spinning icons, to keep the drag's frame rate up.
  const infinite = document
    .getAnimations()
    .filter(({ effect }) => effect?.getTiming().iterations === Infinity);
  for (const animation of infinite) animation.playbackRate = 0;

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
      // Pointer events can outpace the display, so update once per animation frame.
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
      for (const animation of infinite) animation.playbackRate = 1;
    },
  };
}
