import { useWords } from "../runtime/context";
import { Glyph } from "../ui/Glyph";
import { usePlayback } from "./MusicProvider";
import { isActive } from "./playback";
import styles from "./StopMusic.module.css";
import { SOUND } from "./speakerGlyph";

/** For the screens that have no player, so that a playing song can always be stopped. */
export function StopMusic({ place }: { place: "tray" | "corner" }) {
  const words = useWords("music");
  const { state, toggle } = usePlayback();
  if (!isActive(state)) return null;
  return (
    <button
      type="button"
      className={place === "tray" ? styles.tray : styles.corner}
      aria-label={words.stopMusic}
      data-tip={words.stopMusic}
      onClick={toggle}
    >
      <Glyph shape={SOUND} />
    </button>
  );
}
