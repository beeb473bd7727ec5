import { useShell, useWords } from "../../runtime/context";
import { GlyphButton, type GlyphButtonProps } from "../../ui/Glyph";
import { MUTED, NEXT, PLAY, PREVIOUS, SOUND, STOP } from "../../ui/glyphs";
import { useSong } from "../../ui/useSong";
import { usePlayback } from "./MusicProvider";
import styles from "./Player.module.css";
import { isActive } from "./playback";
import { SongFailure } from "./SongFailure";
import { titleOf } from "./titleOf";
import { useSound } from "./useSound";

const Control = (props: GlyphButtonProps) => (
  <GlyphButton className={styles.control} data-tip={props.label} {...props} />
);

export function Player() {
  const words = useWords("player", "music", "common");
  const { songs } = useShell();
  const song = useSong();
  const { state, toggle, step } = usePlayback();
  const { isMuted, onMute, slider } = useSound();
  const hasMute = isMuted !== undefined;
  const title = titleOf(song, words);
  const position = songs.length > 1 && `${state.index + 1}/${songs.length}`;
  const aside = song.url ? position : words.standIn;

  return (
    <section className={styles.player} aria-label={words.player} data-status={state.status}>
      <span className={styles.disc} />
      <p className={styles.display}>
        <span className={styles.title} title={title} dir="auto" lang={song.lang}>
          {title}
        </span>{" "}
        <span className={styles.aside}>{state.status === "loading" ? words.loading : aside}</span>
      </p>
      <div className={styles.controls}>
        <Control label={words.previous} glyph={PREVIOUS} onClick={() => step(-1)} />
        <Control
          label={words.play}
          glyph={PLAY}
          aria-pressed={isActive(state)}
          data-focus-fallback
          onClick={toggle}
        />
        <Control label={words.stop} glyph={STOP} onClick={toggle} />
        <Control label={words.next} glyph={NEXT} onClick={() => step(1)} />
        <Control
          label={words.mute}
          glyph={isMuted ? MUTED : SOUND}
          aria-pressed={!!isMuted}
          disabled={!hasMute}
          data-tip={hasMute ? words.mute : words.unavailable}
          onClick={() => onMute(!isMuted)}
        />
        {slider(styles.volume)}
      </div>
      <SongFailure className={styles.balloon} />
    </section>
  );
}
