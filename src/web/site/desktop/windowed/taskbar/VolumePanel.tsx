import type { ReactNode } from "react";
import { useWords } from "../../../runtime/context";
import { classes } from "../../../ui/classes";
import styles from "./TrayPanel.module.css";

interface VolumePanelProps {
  slider: ReactNode;
  /** Undefined where the song cannot be muted. */
  isMuted: boolean | undefined;
  onMute(isMuted: boolean): void;
}

export function VolumePanel({ slider, isMuted, onMute }: VolumePanelProps) {
  const words = useWords("player");
  return (
    <div className={classes(styles.panel, styles.volume)}>
      {words.volume}
      {slider}
      <label>
        <input
          type="checkbox"
          checked={isMuted ?? false}
          disabled={isMuted === undefined}
          onChange={({ target }) => onMute(target.checked)}
        />
        {words.mute}
      </label>
    </div>
  );
}
