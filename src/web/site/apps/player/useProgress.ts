import { useEffect, useRef, useState } from "react";
import type { Source } from "../../features/music/source";

const POLL_MS = 400;
/** A provider may report the old place for this long after a seek. */
const SETTLE_MS = 800;

const whole = (seconds: number) => (Number.isFinite(seconds) ? Math.floor(seconds) : 0);

/** The song's place and length in whole seconds, or 0 while unknown. It asks only while `isMoving`. */
export function useProgress(source: Source | undefined, isMoving: boolean) {
  const [known, setKnown] = useState({ source, place: 0, length: 0 });
  const soughtAt = useRef(-Infinity);
  useEffect(() => {
    if (!source) return;
    let isWanted = true;
    const ask = () =>
      source.progress().then(
        (answer) => {
          const [place = 0, length = 0] = answer.map(whole);
          if (!isWanted || performance.now() - soughtAt.current < SETTLE_MS) return;
          setKnown((last) =>
            last.source === source && last.place === place && last.length === length
              ? last
              : { source, place, length },
          );
        },
        // The song plays all the same, and the slider stays greyed out.
        () => {},
      );
    void ask();
    const timer = isMoving ? setInterval(ask, POLL_MS) : undefined;
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [source, isMoving]);

  const { place, length } = known.source === source ? known : { place: 0, length: 0 };
  function seek(seconds: number): void {
    soughtAt.current = performance.now();
    source?.seek(seconds);
    setKnown({ source, place: seconds, length });
  }
  return { place, length, seek };
}
