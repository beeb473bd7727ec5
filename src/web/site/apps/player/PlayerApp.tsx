import { usePlayback } from "../../features/music/MusicProvider";
import { isActive } from "../../features/music/playback";
import { SongFailure } from "../../features/music/SongFailure";
import { titleOf } from "../../features/music/titleOf";
import { useSound } from "../../features/music/useSound";
import { useShell, useView, useWords } from "../../runtime/context";
import { AppBody } from "../../ui/appKit/AppBody";
import type { AppProps } from "../../ui/appKit/contract";
import { GlyphButton, type GlyphButtonProps, type Shape } from "../../ui/Glyph";
import { MUTED, NEXT, PLAY, PREVIOUS, SOUND, STOP } from "../../ui/glyphs";
import { NewTabLink } from "../../ui/NewTabLink";
import { OwnerText } from "../../ui/text/OwnerText";
import { useSong } from "../../ui/useSong";
import styles from "./PlayerApp.module.css";
import { SeekBar } from "./SeekBar";
import { useProgress } from "./useProgress";
import { Visualizer } from "./Visualizer";

const PAUSE: Shape = { name: "pause", path: "M4 3h3v10H4zm5 0h3v10H9z" };

const Button = (props: GlyphButtonProps) => <GlyphButton title={props.label} {...props} />;

/** A second UI for the site's one music player. Closing it leaves the song playing. */
export default function PlayerApp({ desk, isVisible }: AppProps) {
  const words = useWords("playerApp", "player", "music");
  const { loading } = useWords("common");
  const { songs } = useShell();
  const song = useSong();
  const { state, toggle, step, close } = usePlayback();
  const { isMuted, onMute, slider } = useSound();
  const isAnimating = isVisible && state.status === "playing";
  const progress = useProgress(state.source, isAnimating);
  const isPlaying = isActive(state);
  // A phone has no media window, and a provider may not play without one.
  const isExternalOnly = useView().layout === "mobile" && song.source !== "file";
  const link = song.url && <NewTabLink href={song.url}>{words.openSong}</NewTabLink>;
  const about = [
    song.genre,
    song.source === "file" ? !song.url && words.standIn : song.url?.split("/")[2],
  ];

  return (
    <AppBody className={styles.player} data-status={state.status}>
      <div className={styles.screen}>
        <Visualizer media={state.source?.media} isAnimating={isAnimating} />
        <p role="status">
          <OwnerText as="strong" text={titleOf(song, words)} lang={song.lang} />
          <bdi>{state.status === "loading" ? loading : about.filter(Boolean).join(" · ")}</bdi>
          {isExternalOnly && link}
        </p>
      </div>
      <SongFailure />
      <SeekBar {...progress} />
      <div className={styles.controls}>
        <Button
          label={isPlaying ? words.pause : words.play}
          glyph={isPlaying ? PAUSE : PLAY}
          className={styles.play}
          disabled={isExternalOnly}
          onClick={toggle}
          data-focus-fallback
        />
        <Button
          label={words.stop}
          glyph={STOP}
          disabled={state.status === "idle"}
          onClick={close}
        />
        <Button
          label={words.previous}
          glyph={PREVIOUS}
          disabled={!songs[1]}
          onClick={() => step(-1)}
        />
        <Button label={words.next} glyph={NEXT} disabled={!songs[1]} onClick={() => step(1)} />
        <Button
          label={words.mute}
          glyph={isMuted ? MUTED : SOUND}
          aria-pressed={isMuted === true}
          disabled={isMuted === undefined}
          onClick={() => onMute(!isMuted)}
        />
        {slider()}
      </div>
      <ol className={styles.playlist} aria-label={words.playlist}>
        {songs.map((one, index) => (
          <li key={index}>
            <button
              type="button"
              className={styles.song}
              aria-current={index === state.index || undefined}
              onClick={() => desk.playSong(index)}
            >
              <bdi lang={one.lang}>{titleOf(one, words)}</bdi>
              <bdi lang={one.genreLang}>{one.genre}</bdi>
            </button>
          </li>
        ))}
      </ol>
    </AppBody>
  );
}
