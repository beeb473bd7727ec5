import { useState } from "react";
import { useShell } from "../../runtime/context";
import { asArray, asNumber, oneOf, storedItem } from "../../runtime/storage";
import {
  CELL_STATES,
  type Game,
  isOver,
  LEVEL_NAMES,
  type Level,
  newGame,
  statusOf,
} from "./rules";

export interface Round {
  level: Level;
  game: Game;
  /** Wall-clock time, so that hiding the window does not pause the timer. */
  startedAt?: number;
  /** Set when the game ends. */
  seconds?: number;
  isRecord?: boolean;
}

export const secondsSince = (time: number) => Math.max(1, Math.ceil((Date.now() - time) / 1000));

const newRound = (level: Level): Round => ({
  level,
  game: newGame(level, innerHeight > innerWidth),
});

function restored(stored: Record<string, unknown>): Round {
  const level = oneOf(LEVEL_NAMES, stored.level) ?? "beginner";
  const { cells, mines, columns }: Record<string, unknown> = Object(stored.game);
  const empty = newGame(level, columns !== newGame(level).columns);
  const game = {
    ...empty,
    cells: asArray(cells).flatMap((state) => oneOf(CELL_STATES, state) ?? []),
    mines: [...empty.cells.keys()].filter((cell) => asArray(mines).includes(cell)),
  };
  const startedAt = asNumber(stored.startedAt);
  const isValid = game.cells.length === empty.cells.length && game.mines.length === game.mineCount;
  return isValid && startedAt
    ? { level, game, startedAt, seconds: asNumber(stored.seconds) }
    : newRound(level);
}

/** The current game survives a reload, and the best times persist on the device. */
export function useRound() {
  const { base } = useShell();
  const [item, bests] = [
    storedItem("sessionStorage", base, "mines"),
    storedItem("localStorage", base, "best-times"),
  ];
  const [round, setRound] = useState(() => restored(item.read()));
  const [times, setTimes] = useState(bests.read);

  function save(next: Round): void {
    item.write(next);
    setRound(next);
  }

  function play(move: (game: Game) => Game): void {
    const { level, startedAt = Date.now() } = round;
    const game = move(round.game);
    if (game === round.game) return;
    const seconds = isOver(game) ? secondsSince(startedAt) : undefined;
    // Another tab may have set a record meanwhile.
    const known = { ...times, ...bests.read() };
    const isRecord =
      statusOf(game) === "won" && (seconds ?? 0) < (asNumber(known[level]) ?? Infinity);
    if (isRecord) {
      bests.write({ ...known, [level]: seconds });
      setTimes({ ...known, [level]: seconds });
    }
    save({
      level,
      game,
      startedAt: statusOf(game) === "ready" ? undefined : startedAt,
      seconds,
      isRecord,
    });
  }

  return {
    round,
    play,
    restart: (level: Level) => save(newRound(level)),
    best: asNumber(times[round.level]),
  };
}
