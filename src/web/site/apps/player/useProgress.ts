import { useEffect, useRef, useState } from "react";
import type { Source } from "../../features/music/source";

const POLL_MS = 400;
/** A provider may report the old position for this long after a seek. */
const SETTLE_MS = 800;

const wholeSeconds = (seconds: number) => (Number.isFinite(seconds) ? Math.floor(seconds) : 0);

/** Position and duration in whole seconds, or 0 if unknown. Polls only while `isAnimating`. */
export function useProgress(source: Source | undefined, isAnimating: boolean) {
  const [known, setKnown] = useState({ source, position: 0, duration: 0 });
  const soughtAt = useRef(-Infinity);
  useEffect(() => {
    if (!source) return;
    let isWanted = true;
    const poll = () =>
      source.progress().then(
        (answer) => {
          const [position = 0, duration = 0] = answer.map(wholeSeconds);
          if (!isWanted || performance.now() - soughtAt.current < SETTLE_MS) return;
          setKnown((last) =>
            last.source === source && last.position === position && last.duration === duration
              ? last
              : { source, position, duration },
          );
        },
        // Playback is unaffected, and the slider stays disabled.
        () => {},
      );
    void poll();
    const timer = isAnimating ? setInterval(poll, POLL_MS) : undefined;
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [source, isAnimating]);

  const { position, duration } = known.source === source ? known : { position: 0, duration: 0 };
  function seek(seconds: number): void {
    soughtAt.current = performance.now();
    source?.seek(seconds);
    setKnown({ source, position: seconds, duration });
  }
  return { position, duration, seek };
}
