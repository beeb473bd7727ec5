// The game's rules, as pure functions. A cell is named by its index, row by row.

export const LEVELS = {
  beginner: { columns: 9, rows: 9, mineCount: 10 },
  intermediate: { columns: 16, rows: 16, mineCount: 40 },
  expert: { columns: 30, rows: 16, mineCount: 99 },
};
export type Level = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

export const CELL_STATES = ["covered", "flagged", "open"] as const;

export interface Game {
  columns: number;
  rows: number;
  mineCount: number;
  /** Empty until the first cell is opened. */
  mines: number[];
  cells: (typeof CELL_STATES)[number][];
}

/** `isPortrait` swaps rows and columns, so that a wide field fits a phone. */
export function newGame(level: Level, isPortrait = false): Game {
  const { columns, rows, mineCount } = LEVELS[level];
  const shape = isPortrait ? { columns: rows, rows: columns } : { columns, rows };
  return { ...shape, mineCount, mines: [], cells: Array(columns * rows).fill("covered") };
}

export function neighboursOf({ columns, rows }: Game, cell: number): number[] {
  const [column, row] = [cell % columns, Math.floor(cell / columns)];
  return [row - 1, row, row + 1].flatMap((y) =>
    [column - 1, column, column + 1].flatMap((x) =>
      x >= 0 && x < columns && y >= 0 && y < rows && (x !== column || y !== row)
        ? y * columns + x
        : [],
    ),
  );
}

export function minesAround(game: Game, cell: number): number {
  return neighboursOf(game, cell).filter((one) => game.mines.includes(one)).length;
}

export function statusOf({ mines, cells, mineCount }: Game): "ready" | "playing" | "won" | "lost" {
  if (mines.length === 0) return "ready";
  if (mines.some((cell) => cells[cell] === "open")) return "lost";
  return cells.filter((state) => state !== "open").length === mineCount ? "won" : "playing";
}

export const isOver = (game: Game) => ["won", "lost"].includes(statusOf(game));

export const minesLeft = ({ cells, mineCount }: Game) =>
  mineCount - cells.filter((state) => state === "flagged").length;

/** The first cell and its neighbours get no mine, so the first click opens an area. */
function layMines(game: Game, first: number, random: () => number): number[] {
  const clear = [first, ...neighboursOf(game, first)];
  const free = [...game.cells.keys()].filter((cell) => !clear.includes(cell));
  return Array.from({ length: game.mineCount }, () =>
    free.splice(Math.floor(random() * free.length), 1),
  ).flat();
}

function uncover(game: Game, targets: number[]): Game {
  const cells = [...game.cells];
  const queue = [...targets];
  for (const cell of queue) {
    if (cells[cell] !== "covered") continue;
    cells[cell] = "open";
    if (!game.mines.includes(cell) && minesAround(game, cell) === 0)
      queue.push(...neighboursOf(game, cell));
  }
  const next = { ...game, cells };
  if (statusOf(next) === "won") for (const cell of game.mines) cells[cell] = "flagged";
  return next;
}

/** Opens a covered cell. On a number with as many flags beside it, opens the rest: a chord. */
export function open(game: Game, cell: number, random: () => number): Game {
  if (isOver(game) || game.cells[cell] === "flagged") return game;
  if (game.cells[cell] === "covered") {
    return uncover(
      game.mines.length > 0 ? game : { ...game, mines: layMines(game, cell, random) },
      [cell],
    );
  }
  const around = neighboursOf(game, cell);
  const flags = around.filter((one) => game.cells[one] === "flagged").length;
  return flags === minesAround(game, cell) ? uncover(game, around) : game;
}

export function toggleFlag(game: Game, cell: number): Game {
  const state = game.cells[cell];
  if (isOver(game) || state === "open") return game;
  return { ...game, cells: game.cells.with(cell, state === "flagged" ? "covered" : "flagged") };
}
