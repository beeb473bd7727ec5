// Parts are drawn one letter a pixel, with their views side by side. palettes.ts names the letters.

/** A drawing is centred between the feet. `top` counts from the top of the head's or body's grid. */
export interface Drawing {
  top: number;
  rows: string[];
}

/** The two three-quarter views face right on the screen: `toward` the viewer, and `away`. */
export type View = "front" | "toward" | "away";
export type Views = Record<View, Drawing>;

export const NOTHING: Drawing = { top: 0, rows: [] };

/** Splits drawings that stand side by side. */
export function strip(top: number, letters: string): Drawing[] {
  const lines = letters
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  return (lines[0] ?? []).map((_, at) => ({ top, rows: lines.map((line) => line[at] ?? "") }));
}

export function views(top: number, letters: string): Views {
  const [front = NOTHING, toward = NOTHING, away = NOTHING] = strip(top, letters);
  return { front, toward, away };
}

export const moved = ({ top, rows }: Drawing, down: number): Drawing => ({ top: top + down, rows });

export const above = ({ top, rows }: Drawing, row: number): Drawing => ({
  top,
  rows: rows.slice(0, Math.max(0, row - top)),
});

export const downFrom = ({ top, rows }: Drawing, row: number): Drawing => ({
  top: Math.max(top, row),
  rows: rows.slice(Math.max(0, row - top)),
});

/** Shifts `row` and all below it sideways, as a hem or a plait swings. */
export function swayed({ top, rows }: Drawing, row: number, right: number): Drawing {
  const margin = "..".repeat(Math.abs(right));
  const shifted = (letters: string) => (right > 0 ? margin + letters : letters + margin);
  return { top, rows: rows.map((letters, y) => (top + y < row ? letters : shifted(letters))) };
}
