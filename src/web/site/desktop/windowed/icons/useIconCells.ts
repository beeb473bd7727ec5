import { useState } from "react";
import type { Size } from "../../../../../model/desktop/desktop";
import { useShell } from "../../../runtime/context";
import { asArray, asNumber, storedItem } from "../../../runtime/storage";
import { type Cell, ICON_CELL, placeIcons } from "./iconGrid";

/** The icons' stored positions. `cells` is undefined until the desktop has been measured. */
export function useIconCells(ids: string[], area: Size) {
  const item = storedItem("localStorage", useShell().base, "icons");
  const [stored, setStored] = useState(item.read);
  const wanted: Record<string, Cell | undefined> = {};
  for (const id of ids) {
    const [column, row] = asArray(stored[id]).map(asNumber);
    if (column !== undefined && row !== undefined) wanted[id] = [column, row];
  }
  const count = (side: keyof Size) =>
    Math.max(1, Math.floor((area[side] - 2 * ICON_CELL.margin) / ICON_CELL[side]));
  const grid: Cell = [count("width"), count("height")];
  const cells = area.width > 0 ? placeIcons(ids, wanted, grid) : undefined;

  function save(next: Record<string, Cell>): void {
    item.write(next);
    setStored(next);
  }

  return {
    cells,
    arrange: () => save({}),
    /** `columns` and `rows` are offsets, in cells. */
    move(moved: string[], columns: number, rows: number): void {
      const shifted = { ...cells };
      for (const id of moved) {
        const [column = 0, row = 0] = cells?.[id] ?? [];
        shifted[id] = [column + columns, row + rows];
      }
      save(placeIcons(ids, shifted, grid, moved));
    },
  };
}
