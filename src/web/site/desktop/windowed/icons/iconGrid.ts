export type Cell = [column: number, row: number];

/** Keep in sync with DesktopIcons.module.css. */
export const ICON_CELL = { width: 96, height: 88, margin: 8 };

/**
 * Gives each icon the free cell nearest to its `wanted` one. By default, icons fill columns from
 * the left. The icons in `last` are placed last, so they displace no others.
 */
export function placeIcons(
  ids: string[],
  wanted: Record<string, Cell | undefined>,
  [columns, rows]: Cell,
  last: string[] = [],
): Record<string, Cell> {
  const count = Math.max(columns * rows, ids.length);
  const cellAt = (index: number): Cell => [Math.floor(index / rows), index % rows];
  const free = Array.from({ length: count }, (_, index) => cellAt(index));
  const order = [...ids.filter((id) => !last.includes(id)), ...last];
  const cells: Record<string, Cell> = {};
  for (const id of order) {
    const [column, row] = wanted[id] ?? cellAt(ids.indexOf(id));
    const distances = free.map(([x, y]) => Math.hypot(x - column, y - row));
    [cells[id] = [0, 0]] = free.splice(distances.indexOf(Math.min(...distances)), 1);
  }
  return cells;
}
