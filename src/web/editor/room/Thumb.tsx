import { useEffect, useEffectEvent, useRef } from "react";
import type { Bitmap } from "../../../art/pixels";
import { toCanvas } from "./drawing/toCanvas";

interface ThumbProps {
  /** Identifies the image. The thumbnail is redrawn when this changes. */
  name: string;
  draw(): Bitmap;
  box: [width: number, height: number];
  zoom?: number;
}

/** Drawing is slow, so a thumbnail is drawn only once it is visible, and in a separate task. */
export function Thumb({ name, draw, box: [width, height], zoom = 2 }: ThumbProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const paint = useEffectEvent(() => {
    const shown = canvas.current;
    if (!shown) return;
    toCanvas(shown, draw());
    const fit = Math.min(width / shown.width, height / shown.height);
    const scale = Math.min(zoom, Math.floor(fit)) || fit;
    shown.style.width = `${shown.width * scale}px`;
    shown.style.imageRendering = scale < 1 ? "auto" : "pixelated";
  });
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      setTimeout(paint);
    });
    if (canvas.current?.parentElement) observer.observe(canvas.current.parentElement);
    return () => observer.disconnect();
  }, [name]);
  return (
    <span className="thumb" style={{ width, height }}>
      <canvas ref={canvas} width={1} height={1} />
    </span>
  );
}
