export type Cell = [column: number, row: number];

/** The icons' grid, in px. An icon spans several cells. Keep in sync with DesktopIcons.module.css. */
export const ICON_CELL = { width: 24, height: 22 };
export const ICON_MARGIN = { width: 8, height: 16 };

/** `main` is the portfolio, the resume and the projects' folder. */
export type IconGroup = "main" | "project" | "demo" | "app";

export interface GridIcon {
  id: string;
  group: IconGroup;
}

export type IconCells = Record<string, Cell>;

export const spanOf = (group: IconGroup): Cell => [
  group === "app" || group === "demo" ? 4 : 6,
  group === "app" ? 3 : 7,
];

/** Each group is a column: the owner's work at the left edge, and the apps at the right. */
function defaultCell(icon: GridIcon, icons: GridIcon[], [columns]: Cell): Cell {
  const [width, height] = spanOf(icon.group);
  const index = icons.filter(({ group }) => group === icon.group).indexOf(icon);
  return [
    { main: 0, project: width, demo: 2 * spanOf("main")[0], app: columns - width }[icon.group],
    index * height,
  ];
}

/**
 * Gives each icon the free place nearest to its `wanted` one, or else to its default. An icon
 * with no `wanted` place displaces none that has one, and those in `last` displace no others.
 */
export function placeIcons(
  icons: GridIcon[],
  wanted: Partial<IconCells>,
  grid: Cell,
  last: string[] = [],
): IconCells {
  const turnOf = ({ id }: GridIcon) => (last.includes(id) ? 2 : Number(!wanted[id]));
  const taken: [left: number, top: number, right: number, bottom: number][] = [];
  const cells: IconCells = {};
  for (const icon of icons.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const [width, height] = spanOf(icon.group);
    const [column, row] = wanted[icon.id] ?? defaultCell(icon, icons, grid);
    const isFree = (x: number, y: number) =>
      taken.every(
        ([left, top, right, bottom]) =>
          x >= right || y >= bottom || x + width <= left || y + height <= top,
      );
    let [best, least]: [Cell, number] = [[0, 0], Infinity];
    for (let x = 0; x <= grid[0] - width; x++) {
      // The first row always counts, for a desktop that is shorter than one icon.
      for (let y = 0; y <= Math.max(0, grid[1] - height); y++) {
        const distance = (x - column) ** 2 + (y - row) ** 2;
        if (distance < least && isFree(x, y)) [best, least] = [[x, y], distance];
      }
    }
    cells[icon.id] = best;
    taken.push([...best, best[0] + width, best[1] + height]);
  }
  return cells;
}
