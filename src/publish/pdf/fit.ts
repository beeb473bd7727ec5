// Fits a resume into its pages by a fixed ladder: gaps, then margins, then type. No text is dropped.

import type { Printable } from "../../model/build/files";
import { MIN_FONT_SIZE, POINTS_PER_MM } from "../../model/resume/design";
import type { Typesetter } from "./lines";
import { type Pages, paginate, textHeightOf } from "./paginate";
import { type ArrangedResume, arrangeResume } from "./resumeRows";
import { RowSetter } from "./rows";
import { type Density, type Theme, themeOf } from "./theme";

const USUAL: Density = { air: 1, margin: 17 * POINTS_PER_MM, fontSize: 10 };
const USUAL_LETTER: Density = { air: 1, margin: 24 * POINTS_PER_MM, fontSize: 10.5 };
const AIR_STEPS = [0.75, 0.5, 0.25, 0];
/** Each step lowers one value, and keeps those of the steps before. */
const LADDER: [keyof Density, number[]][] = [
  ["air", AIR_STEPS],
  ["margin", [15 * POINTS_PER_MM, 12.5 * POINTS_PER_MM]],
  ["fontSize", [13, 12, 11, 10.5, 10, 9.5, MIN_FONT_SIZE]],
];
/** The whole ladder saves less than this factor, so a longer resume goes straight to its end. */
const MAX_SHRINKAGE = 6;
/** A last page is nearly empty up to this share of its height. */
const NEARLY_EMPTY = 0.25;

export interface Layout extends ArrangedResume, Pages {
  theme: Theme;
}

export interface Fitted extends Layout {
  /** Set when `pages` cannot be met: how many lines are too many at the ladder's last step. */
  excessLines?: number;
}

/** A value that is set in `kept` is not lowered. */
function stepsFrom(start: Density, kept: Partial<Density> = {}): Density[] {
  const steps = [start];
  for (const [key, values] of LADDER.filter(([key]) => kept[key] === undefined)) {
    const last = steps.at(-1) ?? start;
    for (const value of values) if (value < last[key]) steps.push({ ...last, [key]: value });
  }
  return steps.slice(1);
}

function excessLinesOf({ groups, theme }: Layout, pages: number): number {
  const height = paginate(groups, theme, pages).filled.at(-1) ?? 0;
  return Math.max(1, Math.ceil((height - textHeightOf(theme)) / theme.pitch));
}

export function fitResume({ document, design }: Printable, typesetter: Typesetter): Fitted {
  const defaults = document.isLetter ? USUAL_LETTER : USUAL;
  const { pages, margin = defaults.margin, fontSize = defaults.fontSize } = design;
  const start = { ...defaults, margin, fontSize };
  function layOut(density: Density): Layout {
    const theme = themeOf(design, density);
    const arranged = arrangeResume(document, new RowSetter(theme, typesetter));
    return { theme, ...arranged, ...paginate(arranged.groups, theme) };
  }
  /** The first step that fits, or else the last. */
  function climb(steps: Density[], most: number): Layout {
    let [layout, density] = [usual, start];
    const isHopeless = usual.filled.length > MAX_SHRINKAGE * most;
    for (const step of isHopeless ? steps.slice(-1) : steps)
      if (layout.filled.length > most) [layout, density] = [layOut(step), step];
    // A step of margin or type may free more than was needed. Give that back to the gaps.
    const hasSlack = density.margin < start.margin || density.fontSize < start.fontSize;
    for (const air of hasSlack && layout.filled.length <= most ? AIR_STEPS.slice(0, -1) : []) {
      const looser = layOut({ ...density, air });
      if (looser.filled.length <= most) return looser;
    }
    return layout;
  }

  const usual = layOut(start);
  const count = usual.filled.length;
  const tightest = pages && climb(stepsFrom(start), pages);
  if (tightest && tightest.filled.length <= pages) return tightest;
  const excessLines = tightest ? excessLinesOf(tightest, pages) : undefined;

  const isNearlyEmpty = (usual.filled.at(-1) ?? 0) <= NEARLY_EMPTY * textHeightOf(usual.theme);
  // Unasked, leave alone a margin or a type size that the owner has set.
  const steps = stepsFrom(start, design);
  const absorbed = count > 1 && isNearlyEmpty ? climb(steps, count - 1) : usual;
  return { ...(absorbed.filled.length < count ? absorbed : usual), excessLines };
}
