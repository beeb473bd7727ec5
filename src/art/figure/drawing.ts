// Figure parts are ASCII art: a letter per pixel (see palettes.ts), with the views side by side.

/** Centred horizontally in the frame. `top` is a row of the head grid or the body grid. */
export interface Drawing {
  top: number;
  rows: string[];
}

/** The two three-quarter views face right on the screen: `toward` the viewer, and `away`. */
export type FigureView = "front" | "toward" | "away";
export type Views = Record<FigureView, Drawing>;

export const NOTHING: Drawing = { top: 0, rows: [] };

/** Splits ASCII art into its space-separated, side-by-side drawings. */
export function parseStrip(top: number, letters: string): Drawing[] {
  const lines = letters
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  return (lines[0] ?? []).map((_, at) => ({ top, rows: lines.map((line) => line[at] ?? "") }));
}

export function views(top: number, letters: string): Views {
  const [front = NOTHING, toward = NOTHING, away = NOTHING] = parseStrip(top, letters);
  return { front, toward, away };
}

export const shift = ({ top, rows }: Drawing, down: number): Drawing => ({ top: top + down, rows });

export const rowsAbove = ({ top, rows }: Drawing, row: number): Drawing => ({
  top,
  rows: rows.slice(0, Math.max(0, row - top)),
});

export const rowsFrom = ({ top, rows }: Drawing, row: number): Drawing => ({
  top: Math.max(top, row),
  rows: rows.slice(Math.max(0, row - top)),
});

/** Shifts the rows from `row` down sideways by `right` pixels, to swing a hem or a plait. */
export function swayed({ top, rows }: Drawing, row: number, right: number): Drawing {
  const margin = "..".repeat(Math.abs(right));
  const shifted = (letters: string) => (right > 0 ? margin + letters : letters + margin);
  return { top, rows: rows.map((letters, y) => (top + y < row ? letters : shifted(letters))) };
}
