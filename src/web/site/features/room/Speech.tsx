import type { CSSProperties } from "react";
import { centreOf, type Point, toPicture } from "../../../../model/room/grid";
import { BUBBLE_FLIP_X } from "../../../../model/room/view";
import { classes } from "../../ui/classes";
import styles from "./MiniRoom.module.css";

export interface SpeechLine {
  text: string;
  lang?: string;
  /** The speaker's cell. If unset, the room's stylesheet places the bubble at the start cell. */
  cell?: Point;
  guest?: string;
  /** The line was dismissed, or the speaker walked on. A wide room then hides the bubble. */
  isOver?: boolean;
}

export function Speech({ said, start }: { said: SpeechLine; start: Point }) {
  const { text, lang, cell, guest, isOver } = said;
  const { x, y } = toPicture(centreOf(cell ?? start));
  return (
    <p
      className={classes(
        styles.speech,
        x > BUBBLE_FLIP_X && styles.leftward,
        isOver && styles.hushed,
      )}
      style={cell && ({ "--fx": x, "--fy": y } as CSSProperties)}
      dir="auto"
      lang={lang}
      aria-live="polite"
    >
      {guest ? (
        <span className={styles.quote}>
          <b>
            <bdi>{guest}</bdi>:
          </b>{" "}
          <bdi>{text}</bdi>
        </span>
      ) : (
        text
      )}
    </p>
  );
}
