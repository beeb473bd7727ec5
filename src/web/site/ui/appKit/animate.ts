import { prefersReducedMotion } from "../../runtime/layout";

/** Resizes, and so clears, the canvas and paints it in every frame. Returns a cancel function. */
export function animate(
  canvas: HTMLCanvasElement,
  durationMs: number,
  paint: (context: CanvasRenderingContext2D) => void,
): () => void {
  const end = performance.now() + (prefersReducedMotion() ? 0 : durationMs);
  let request = 0;
  function frame(): void {
    Object.assign(canvas, { width: canvas.clientWidth, height: canvas.clientHeight });
    const context = canvas.getContext("2d");
    if (context) paint(context);
    if (performance.now() < end) request = requestAnimationFrame(frame);
  }
  frame();
  return () => cancelAnimationFrame(request);
}
