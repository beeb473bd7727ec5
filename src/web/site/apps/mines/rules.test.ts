import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../../../../test/random";
import {
  LEVEL_NAMES,
  minesAround,
  minesLeft,
  neighboursOf,
  newGame,
  open,
  statusOf,
  toggleFlag,
} from "./rules";

const SEEDED = { seed: 1990, numRuns: 60 };

/** A game after its first click. */
const begun = fc
  .tuple(fc.constantFrom(...LEVEL_NAMES), fc.boolean(), fc.nat(), fc.nat(1e9))
  .map(([level, isUpright, place, seed]) => {
    const empty = newGame(level, isUpright);
    const first = place % empty.cells.length;
    return { first, game: open(empty, first, seededRandom(seed + 1)) };
  });

/** Rows of . for a covered cell and * for a mine. */
function fieldOf(...rows) {
  const letters = [...rows.join("")];
  const mines = [...letters.keys()].filter((cell) => letters[cell] === "*");
  return {
    columns: rows[0].length,
    rows: rows.length,
    mineCount: mines.length,
    mines,
    cells: letters.map(() => "covered"),
  };
}

test("the first click is safe, opens a clearing, and lays every mine on a cell of its own", () => {
  fc.assert(
    fc.property(begun, ({ first, game }) => {
      expect(statusOf(game)).not.toBe("lost");
      expect(new Set(game.mines.filter((cell) => game.cells[cell])).size).toBe(game.mineCount);
      expect(
        [first, ...neighboursOf(game, first)].filter((cell) => game.cells[cell] !== "open"),
      ).toEqual([]);
    }),
    SEEDED,
  );
});

test("a clearing opens exactly the cells beside an open cell that has no mine near", () => {
  fc.assert(
    fc.property(begun, ({ game }) => {
      const isClear = (cell) => game.cells[cell] === "open" && minesAround(game, cell) === 0;
      const beside = game.cells.map(
        (_, cell) => neighboursOf(game, cell).some(isClear) || isClear(cell),
      );
      expect(game.cells.map((state) => state === "open")).toEqual(beside);
    }),
    SEEDED,
  );
});

test("with right flags no chord loses, and opening every safe cell wins", () => {
  fc.assert(
    fc.property(begun, ({ game }) => {
      const cells = [...game.cells.keys()].filter((cell) => !game.mines.includes(cell));
      const flagged = game.mines.slice(1).reduce(toggleFlag, game);
      const ended = cells.reduce((now, cell) => open(now, cell), flagged);
      expect([statusOf(ended), minesLeft(ended)]).toEqual(["won", 0]);
    }),
    SEEDED,
  );
});

test("whatever is played, mines stay, an open cell stays open, a flag protects, and the end is final", () => {
  const seen = { ends: 0, mines: 0 };
  fc.assert(
    fc.property(
      begun,
      fc.array(fc.tuple(fc.boolean(), fc.nat()), { maxLength: 40, size: "max" }),
      ({ game }, moves) => {
        const mines = [...game.mines];
        moves.reduce((now, [isFlag, place]) => {
          const before = structuredClone(now);
          const cell = place % game.cells.length;
          const after = isFlag ? toggleFlag(now, cell) : open(now, cell);
          const isBroken = (state, at) =>
            (state === "open") !== (after.cells[at] === "open") && state !== "covered";
          expect(`${after.mines}`).toBe(`${mines}`);
          expect(before.cells.some(isBroken)).toBe(false);
          if (statusOf(before) !== "playing") {
            seen.ends++;
            expect(after).toBe(now);
            expect(`${after.cells}`).toBe(`${before.cells}`);
          }
          if (!isFlag && before.cells[cell] === "covered" && mines.includes(cell)) {
            seen.mines++;
            expect(statusOf(after)).toBe("lost");
          }
          return after;
        }, game);
      },
    ),
    SEEDED,
  );
  expect(Math.min(seen.ends, seen.mines)).toBeGreaterThan(0);
});

test("a chord needs as many flags as the number, and loses on a wrong one", () => {
  const game = open(fieldOf("*...", "....", "...*"), 5);
  expect(open(game, 5)).toBe(game);
  expect(open(toggleFlag(game, 0), 5).cells[10]).toBe("open");
  expect(statusOf(open(toggleFlag(game, 1), 5))).toBe("lost");
});

test("neighbours do not wrap round an edge", () => {
  expect(neighboursOf(fieldOf("...", "...", "..."), 3)).toEqual([0, 1, 4, 6, 7]);
});
