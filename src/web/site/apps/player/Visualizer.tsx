import { useEffect, useRef, useState } from "react";
import { prefersReducedMotion } from "../../runtime/layout";
import { animate } from "../../ui/appKit/animate";
import styles from "./PlayerApp.module.css";
import { BAND_COUNT, SAMPLE_RATE, spectrumAt } from "./spectrum";

const MAX_SECONDS = 600;
const SEGMENT_PX = 5;
/** How far bars and peaks fall per frame, as a fraction of the height. */
const FALL = { bar: 0.045, peak: 0.008 };

/**
 * Decodes a separate copy of the song. Routing the element through an `AnalyserNode` would silence
 * cross-origin files, and stop playback when an iPhone's screen locks.
 */
function useSamples(media: HTMLMediaElement | undefined): Float32Array | undefined {
  const [decoded, setDecoded] = useState<{ url: string; samples: Float32Array }>();
  const isSameOrigin = media?.matches("audio") && media.src.startsWith(`${location.origin}/`);
  const url =
    isSameOrigin && media && media.duration <= MAX_SECONDS && !prefersReducedMotion()
      ? media.src
      : undefined;
  const isDecoded = decoded?.url === url;
  useEffect(() => {
    if (!url || isDecoded) return;
    const request = new AbortController();
    fetch(url, { signal: request.signal })
      .then((response) => response.arrayBuffer())
      .then((bytes) => new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes))
      .then(
        (sound) => request.signal.aborted || setDecoded({ url, samples: sound.getChannelData(0) }),
      )
      // Playback is unaffected, and the disc shows instead of the bars.
      .catch(() => {});
    return () => request.abort();
  }, [url, isDecoded]);
  return isDecoded ? decoded?.samples : undefined;
}

function paintBars(context: CanvasRenderingContext2D, bars: number[], peaks: number[]): void {
  const { width, height } = context.canvas;
  const step = Math.floor(width / BAND_COUNT);
  const glow = context.createLinearGradient(0, height, 0, 0);
  for (const [index, colour] of ["#19b7ff", "#4dff9d", "#f3ff5a", "#ff7a3c"].entries())
    glow.addColorStop(index / 3, colour);
  const topOf = (level = 0) =>
    height - SEGMENT_PX * Math.ceil((level * (height - SEGMENT_PX)) / SEGMENT_PX);
  for (const [band, level] of bars.entries()) {
    const left = Math.floor((width - step * BAND_COUNT) / 2) + band * step + 1;
    context.fillStyle = glow;
    for (let y = topOf(level); y < height; y += SEGMENT_PX)
      context.fillRect(left, y + 1, step - 2, SEGMENT_PX - 1);
    context.fillStyle = "#e8f6ff";
    context.fillRect(left, topOf(peaks[band]) - 2, step - 2, 2);
  }
}

/** Spectrum bars for a same-origin audio file. Otherwise, or under reduced motion, a disc. */
export function Visualizer({
  media,
  isAnimating,
}: {
  media: HTMLMediaElement | undefined;
  isAnimating: boolean;
}) {
  const samples = useSamples(media);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current || !samples || !media) return;
    let [bars, peaks]: [number[], number[]] = [[], []];
    return animate(canvas.current, isAnimating ? Infinity : 0, (context) => {
      bars = spectrumAt(samples, media.currentTime).map((level, band) =>
        Math.max(level, (bars[band] ?? 0) - FALL.bar),
      );
      peaks = bars.map((level, band) => Math.max(level, (peaks[band] ?? 0) - FALL.peak));
      paintBars(context, bars, peaks);
    });
  }, [samples, media, isAnimating]);
  return (
    <div className={styles.stage}>
      {samples ? (
        <canvas ref={canvas} />
      ) : (
        <span className={styles.disc} data-turning={isAnimating || undefined} />
      )}
    </div>
  );
}
