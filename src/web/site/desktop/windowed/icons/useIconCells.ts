import { useMemo, useState } from "react";
import type { Size } from "../../../../../model/desktop/desktop";
import { useShell } from "../../../runtime/context";
import {
  type Cell,
  type GridIcon,
  ICON_CELL,
  ICON_MARGIN,
  type IconCells,
  placeIcons,
} from "./iconGrid";
import { storedIcons } from "./storedIcons";

/** How many cells Ctrl and an arrow key move an icon. */
const KEY_STEP = 3;

/** The icons' positions. `cells` is undefined until the desktop has been measured. */
export function useIconCells(icons: GridIcon[], area: Size) {
  const ids = icons.map(({ id }) => id);
  const item = storedIcons(useShell().base, ids);
  const [stored, setStored] = useState(item.read);
  const count = (side: keyof Size) =>
    Math.floor((area[side] - 2 * ICON_MARGIN[side]) / ICON_CELL[side]);
  const grid: Cell = [count("width"), count("height")];
  const cells = useMemo(
    () => (area.width > 0 ? placeIcons(icons, stored, grid) : undefined),
    [ids.join(), stored, area],
  );

  function save(next: IconCells): void {
    item.write(next);
    setStored(next);
  }

  /** The places of `moved` after a shift by this many cells. */
  function shifted(moved: string[], columns: number, rows: number): [string, Cell][] {
    const wanted = { ...cells };
    for (const id of moved) {
      const [column = 0, row = 0] = cells?.[id] ?? [];
      wanted[id] = [column + columns, row + rows];
    }
    return Object.entries(placeIcons(icons, wanted, grid, moved)).filter(([id]) =>
      moved.includes(id),
    );
  }

  // Only moved icons are stored, so that the apps keep to the right edge at any width.
  const move = (moved: string[], columns: number, rows: number) =>
    save({ ...stored, ...Object.fromEntries(shifted(moved, columns, rows)) });

  return {
    cells,
    arrange: () => save({}),
    move,
    /** Moves by the fewest cells that get anywhere in this direction, so past icons in the way. */
    step(moved: string[], [x, y]: Cell): void {
      const advances = ([id, [column, row]]: [string, Cell]) => {
        const [fromColumn = 0, fromRow = 0] = cells?.[id] ?? [];
        return (column - fromColumn) * x + (row - fromRow) * y > 0;
      };
      const distances = Array.from(
        { length: Math.max(...grid) / KEY_STEP },
        (_, at) => (at + 1) * KEY_STEP,
      );
      const by = distances.find((one) => shifted(moved, x * one, y * one).every(advances));
      if (by) move(moved, x * by, y * by);
    },
  };
}
