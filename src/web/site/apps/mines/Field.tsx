import { memo, useState } from "react";
import { useWords } from "../../runtime/context";
import { Art } from "./Art";
import styles from "./Field.module.css";
import { type Game, minesAround, statusOf } from "./rules";
import { type Moves, useFieldInput } from "./useFieldInput";

/** A number is an open cell's count of adjacent mines. */
type Look = number | "covered" | "flagged" | "mine" | "exploded" | "wrong";

function lookOf(game: Game, cell: number, isLost: boolean): Look {
  const [state = "covered", isMine] = [game.cells[cell], game.mines.includes(cell)];
  if (state === "open") return isMine ? "exploded" : minesAround(game, cell);
  if (isLost && state === "flagged") return isMine ? state : "wrong";
  return isLost && isMine ? "mine" : state;
}

const ART_NAMES = { flagged: "flag", mine: "mine", exploded: "mine", wrong: "wrong" } as const;

const Cell = memo(({ cell, look, isCurrent }: { cell: number; look: Look; isCurrent: boolean }) => {
  const words = useWords("minesApp");
  const isCount = typeof look === "number";
  const label = isCount
    ? `${look || words.emptyCell}`
    : words[`${look === "exploded" ? "mine" : look}Cell`];
  return (
    <td
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is made of a table.
      role="gridcell"
      aria-label={label}
      tabIndex={isCurrent ? 0 : -1}
      data-cell={cell}
      data-look={look}
      data-focus-fallback={isCurrent || undefined}
    >
      {isCount ? look || "" : look !== "covered" && <Art name={ART_NAMES[look]} />}
    </td>
  );
});

export function Field({ game, moves }: { game: Game; moves: Moves }) {
  const { columns, rows } = game;
  const [focused, setFocused] = useState(0);
  const current = focused < columns * rows ? focused : 0;
  const status = statusOf(game);
  return (
    <table
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is made of a table.
      role="grid"
      className={styles.field}
      aria-label={useWords("minesApp").minefield}
      data-status={status}
      ref={(table) => {
        table?.style.setProperty("--columns", `${columns}`);
        table?.style.setProperty("--rows", `${rows}`);
      }}
      onFocus={({ target }) => setFocused(Number(target.dataset.cell))}
      {...useFieldInput(game, moves)}
    >
      <tbody>
        {Array.from({ length: rows }, (_, row) => (
          <tr key={row}>
            {Array.from({ length: columns }, (_, column) => row * columns + column).map((cell) => (
              <Cell
                key={cell}
                cell={cell}
                look={lookOf(game, cell, status === "lost")}
                isCurrent={cell === current}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
