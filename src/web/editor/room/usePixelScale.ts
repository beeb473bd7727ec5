import { type RefObject, useLayoutEffect, useState } from "react";

/** The largest scale that fits the box and maps each image pixel to whole device pixels. */
export function usePixelScale(box: RefObject<HTMLElement | null>, width: number, height: number) {
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const fit = Math.min(entry.contentRect.width / width, entry.contentRect.height / height);
      // On a dense screen, uneven pixels are too small to notice, and a small room gains from each.
      const fillsBox = devicePixelRatio >= 2 && fit < 2;
      setScale(fillsBox ? fit : Math.floor(fit * devicePixelRatio) / devicePixelRatio || fit);
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [box, width, height]);
  return scale;
}
