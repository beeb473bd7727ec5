import { useWords } from "../../runtime/context";
import styles from "./PlayerApp.module.css";
import type { useProgress } from "./useProgress";

const formatTime = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

export function SeekBar({ position, duration, seek }: ReturnType<typeof useProgress>) {
  return (
    <div className={styles.seek}>
      <span>{formatTime(position)}</span>
      <input
        type="range"
        aria-label={useWords("playerApp").seek}
        aria-valuetext={`${formatTime(position)} / ${formatTime(duration)}`}
        max={duration || 1}
        value={duration && position}
        disabled={!duration}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <span>{duration ? formatTime(duration) : "-:--"}</span>
    </div>
  );
}
