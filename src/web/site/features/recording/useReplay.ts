import { useEffect, useState } from "react";
import { REQUEST_TIMEOUT_MS } from "../../../../model/constants";
import type { ScreenFrames } from "../../../../model/embeds/screen";
import { fetchData } from "../../runtime/loading/fetchData";

const TICK_MS = 50;

/** A recording's clock. Its frames are fetched on the first Play or seek. It starts at the end. */
export function useReplay(url: string, seconds: number) {
  const [data, setData] = useState<ScreenFrames>();
  const [status, setStatus] = useState<"idle" | "wanted" | "failed">("idle");
  const [time, setTime] = useState(seconds);
  const [isStarted, setIsStarted] = useState(false);
  const isPlaying = isStarted && time < seconds;

  useEffect(() => {
    if (status !== "wanted") return;
    fetchData<ScreenFrames>(url, AbortSignal.timeout(REQUEST_TIMEOUT_MS)).then(setData, () => {
      setStatus("failed");
      setIsStarted(false);
      setTime(seconds);
    });
  }, [url, seconds, status]);

  useEffect(() => {
    if (!isPlaying || !data) return;
    let before = performance.now();
    const timer = setInterval(() => {
      // A hidden tab's timers are slow, so it falls behind instead of skipping to the end.
      const step = Math.min(performance.now() - before, 4 * TICK_MS) / 1000;
      before = performance.now();
      setTime((now) => Math.min(now + step, seconds));
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [isPlaying, data, seconds]);

  const [, ...rows] = (time < seconds && data?.frames.findLast(([at]) => at <= time)) || [];
  return {
    time,
    isPlaying,
    hasFailed: status === "failed",
    /** Undefined at the end, and until the frames arrive. */
    screen: data && time < seconds ? rows.map((index) => data.lines[index]) : undefined,
    toggle(): void {
      setStatus("wanted");
      setIsStarted(!isPlaying);
      if (time >= seconds) setTime(0);
    },
    seek(to: number): void {
      setStatus("wanted");
      setIsStarted(isPlaying);
      setTime(to);
    },
  };
}
