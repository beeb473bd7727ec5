import { useEffect, useEffectEvent, useRef } from "react";
import { useShell, useWords } from "../../runtime/context";
import { listenOnWindow } from "../../runtime/listenOnWindow";
import { animate } from "../../ui/appKit/animate";
import styles from "./Display.module.css";
import { PAINTERS } from "./savers";

/** A resting hand can move the mouse this far, which must not end the screen saver. */
const JITTER_PX = 12;

export function SaverCanvas({
  saver,
  durationMs,
}: {
  saver: keyof typeof PAINTERS;
  durationMs: number;
}) {
  const { name, label = "" } = useShell().owner;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const start = performance.now();
    return animate(canvas.current, durationMs, (context) => {
      const { width, height } = context.canvas;
      PAINTERS[saver]({
        context,
        width,
        height,
        time: (performance.now() - start) / 1000,
        lines: [name, label],
      });
    });
  }, [saver, durationMs, name, label]);
  return <canvas ref={canvas} className={styles.canvas} />;
}

/** Covers the viewport until any input. That input does not reach the page. */
export function ScreenSaver({ saver, onEnd }: { saver: keyof typeof PAINTERS; onEnd(): void }) {
  const origin = useRef<{ x: number; y: number }>(undefined);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) onEnd();
  });
  useEffect(() => listenOnWindow(["keydown"], (event) => onKey(event), { capture: true }), []);
  return (
    <button
      type="button"
      className={styles.saver}
      aria-label={useWords("displayApp").saverEnd}
      onClick={onEnd}
      onWheel={onEnd}
      // Do not take focus.
      onMouseDown={(event) => event.preventDefault()}
      onPointerMove={({ clientX: x, clientY: y }) => {
        origin.current ??= { x, y };
        if (Math.hypot(x - origin.current.x, y - origin.current.y) > JITTER_PX) onEnd();
      }}
    >
      <SaverCanvas saver={saver} durationMs={Infinity} />
    </button>
  );
}
