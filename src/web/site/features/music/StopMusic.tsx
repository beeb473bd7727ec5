import { useWords } from "../../runtime/context";
import { Glyph } from "../../ui/Glyph";
import { MUTED, SOUND, STOP } from "../../ui/glyphs";
import { usePlayback } from "./MusicProvider";
import { isActive } from "./playback";
import styles from "./StopMusic.module.css";

/** The stop button for screens without a player. Its speaker icon shows the mute state. */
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
      <Glyph shape={state.isMuted && state.hasMute ? MUTED : SOUND} />
      <Glyph shape={STOP} />
    </button>
  );
}
