import { useEffect, useEffectEvent, useReducer, useState } from "react";
import { fill } from "../../../../model/i18n/fill";
import { desktopOf, useShell, useWords } from "../../runtime/context";
import { oneOf } from "../../runtime/storage";
import { AppBody } from "../../ui/appKit/AppBody";
import chrome from "../../ui/appKit/chrome.module.css";
import type { AppProps } from "../../ui/appKit/contract";
import { isTouchScreen } from "../../ui/appKit/itemInput";
import { classes } from "../../ui/classes";
import { Art } from "./Art";
import { Field } from "./Field";
import styles from "./Mines.module.css";
import { LEVEL_NAMES, LEVELS, type Level, minesLeft, open, statusOf, toggleFlag } from "./rules";
import type { Moves } from "./useFieldInput";
import { type Round, secondsSince, useRound } from "./useRound";

const CELL_PX = 28;
/** The space that the window's chrome and bars take around the field. */
const CHROME_SIZE = { width: 26, height: 176 };

function sizeFor(level: Level, [width, height]: [number, number]) {
  const { columns, rows } = LEVELS[level];
  return {
    width: Math.max(width, columns * CELL_PX + CHROME_SIZE.width),
    height: Math.max(height, rows * CELL_PX + CHROME_SIZE.height),
  };
}

function Digits({ count, label }: { count: number; label: string }) {
  const digits = `${Math.min(Math.abs(count), count < 0 ? 99 : 999)}`;
  return (
    <span className={styles.digits} role="img" aria-label={fill(label, { count })}>
      {count < 0 ? `-${digits.padStart(2, "0")}` : digits.padStart(3, "0")}
    </span>
  );
}

function Timer({ round: { startedAt, seconds }, isVisible }: { round: Round; isVisible: boolean }) {
  const [, tick] = useReducer((count) => count + 1, 0);
  const isRunning = startedAt !== undefined && seconds === undefined && isVisible;
  useEffect(() => {
    const timer = isRunning ? setInterval(tick, 1000) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return (
    <Digits
      count={seconds ?? (startedAt ? secondsSince(startedAt) : 0)}
      label={useWords("minesApp").secondsPlayed}
    />
  );
}

export default function MinesApp({ frame, isVisible }: AppProps) {
  const words = useWords("minesApp");
  const { round, play, restart, best } = useRound();
  const { level, game, seconds = 0, isRecord } = round;
  const [isFlagging, setIsFlagging] = useState(false);
  const status = statusOf(game);
  const { size } = desktopOf(useShell()).windows.mines;
  // A reopened window has its default size, which may be too small for the stored game.
  const grow = useEffectEvent(
    () => level !== "beginner" && frame.resize(sizeFor(level, size), true),
  );
  useEffect(() => void grow(), []);

  const isOpen = (cell: number) => game.cells[cell] === "open";
  const dig = (cell: number) => play((before) => open(before, cell, Math.random));
  const moves: Moves = {
    press: (cell) => (isFlagging && !isOpen(cell) ? moves.flag(cell) : dig(cell)),
    flag: (cell) => play((before) => toggleFlag(before, cell)),
    chord: (cell) => isOpen(cell) && dig(cell),
  };

  function choose(name: string): void {
    const chosen = oneOf(LEVEL_NAMES, name) ?? level;
    restart(chosen);
    frame.resize(sizeFor(chosen, size));
  }

  const hint = isTouchScreen() ? words.minesTouchHint : words.minesHint;
  const messages = {
    ready: hint,
    playing: hint,
    lost: words.minesLost,
    won: fill(isRecord ? words.minesRecord : words.minesWon, { seconds }),
  };
  return (
    <AppBody className={styles.mines}>
      <div className={chrome.bar}>
        <select
          className={chrome.field}
          aria-label={words.minesLevel}
          value={level}
          onChange={({ target }) => choose(target.value)}
        >
          {LEVEL_NAMES.map((name) => (
            <option key={name} value={name}>
              {words[name]}
            </option>
          ))}
        </select>
        <span className={styles.best}>{fill(words.bestTime, { seconds: best ?? "--" })}</span>
        <button
          type="button"
          className={classes(chrome.tool, chrome.end, styles.flagMode)}
          aria-pressed={isFlagging}
          onClick={() => setIsFlagging(!isFlagging)}
        >
          <Art name="flag" />
          {words.flagMode}
        </button>
      </div>
      <div className={styles.score}>
        <Digits count={minesLeft(game)} label={words.minesLeft} />
        <button
          type="button"
          className={styles.face}
          aria-label={words.newGame}
          title={words.newGame}
          onClick={() => restart(level)}
        >
          <Art name={status === "playing" ? "ready" : status} />
          <Art name={status === "won" || status === "lost" ? status : "pressing"} />
        </button>
        <Timer round={round} isVisible={isVisible} />
      </div>
      <div className={styles.ground}>
        <Field game={game} moves={moves} />
      </div>
      <p className={chrome.status} role="status">
        {messages[status]}
      </p>
    </AppBody>
  );
}
