import { memo } from "react";
import type { ScreenLine } from "../../../../model/embeds/screen";
import { fill } from "../../../../model/i18n/fill";
import { useUrl, useWords } from "../../runtime/context";
import type { EmbedProps } from "../../runtime/loading/Feature";
import controls from "../../ui/controls.module.css";
import { EmbedWindow } from "../../ui/document/EmbedWindow";
import wide from "../../ui/document/Wide.module.css";
import { GlyphButton, type Shape } from "../../ui/Glyph";
import { PLAY } from "../../ui/glyphs";
import { usePrinting } from "../../ui/resume/usePrinting";
import styles from "./Recording.module.css";
import { useReplay } from "./useReplay";

const PAUSE: Shape = { name: "pause", path: "M4 3h3v10H4zm5 0h3v10H9z" };
/** Recording.module.css has a type size for each. */
const COLUMN_STEPS = [44, 60, 80, 100, 132];
const SEEK_STEPS = 100;

const clockOf = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;

/** Memoized, so that a line that has not changed keeps its selection. */
const Line = memo(({ line = [] }: { line?: ScreenLine }) => (
  <>
    {line.map(([text, style], index) => (
      <span key={index} data-run={style}>
        {text}
      </span>
    ))}
    {"\n"}
  </>
));

export default function Recording({ embed }: EmbedProps<"recording">) {
  const words = useWords("recording", "players");
  const { src, lang, columns = 0, seconds = 0, lastScreen = [] } = embed;
  const title = embed.title || words.recording;
  const { time, isPlaying, hasFailed, screen, toggle, seek } = useReplay(useUrl(src), seconds);
  const shown = (!usePrinting() && screen) || lastScreen;
  const step = COLUMN_STEPS.find((one) => one >= columns) ?? 132;
  const position = `${clockOf(time < seconds ? time : Math.ceil(seconds))} / ${clockOf(Math.ceil(seconds))}`;
  return (
    <span className={wide.wide} data-long={step > 60 || undefined}>
      <EmbedWindow title={title} lang={lang} className={styles.terminal}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: lets keyboard users scroll it. */}
        <code className={styles.screen} data-columns={step} tabIndex={0} dir="ltr" translate="no">
          {lastScreen.map((_, row) => (
            <Line key={row} line={shown[row]} />
          ))}
        </code>
        {seconds > 0 && (
          <span className={styles.controls} data-needs-script>
            <GlyphButton
              className={controls.button}
              label={fill(isPlaying ? words.pauseRecording : words.playEmbed, { title })}
              glyph={isPlaying ? PAUSE : PLAY}
              onClick={toggle}
            />
            <input
              type="range"
              aria-label={words.recordingPosition}
              aria-valuetext={position}
              max={SEEK_STEPS}
              value={Math.round((time / seconds) * SEEK_STEPS)}
              onChange={({ target }) => seek((target.valueAsNumber / SEEK_STEPS) * seconds)}
            />
            {hasFailed ? <span role="alert">{words.recordingFailed}</span> : position}
          </span>
        )}
      </EmbedWindow>
    </span>
  );
}
