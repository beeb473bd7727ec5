import { useWords } from "../../runtime/context";
import styles from "./PlayerApp.module.css";
import type { useProgress } from "./useProgress";

const clockOf = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

export function SeekBar({ place, length, seek }: ReturnType<typeof useProgress>) {
  return (
    <div className={styles.seek}>
      <span>{clockOf(place)}</span>
      <input
        type="range"
        aria-label={useWords("playerApp").seek}
        aria-valuetext={`${clockOf(place)} / ${clockOf(length)}`}
        max={length || 1}
        value={length && place}
        disabled={!length}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <span>{length ? clockOf(length) : "-:--"}</span>
    </div>
  );
}
