import { WHOLE_PICTURE } from "../../art/room/render";
import { contains, type Point, type Rect, sharedArea } from "../../model/room/grid";

/** In the art's pixels. On the narrowest phone, that is over the 24 px that WCAG asks for. */
const LEAST_TARGET = 30;

export interface Shape {
  bounds: Rect;
  /** A pixel that is its alone. */
  seed: Point;
}

const SIDES: ((rect: Rect) => Rect)[] = [
  (rect) => ({ ...rect, x: rect.x - 1, w: rect.w + 1 }),
  (rect) => ({ ...rect, w: rect.w + 1 }),
  (rect) => ({ ...rect, y: rect.y - 1, h: rect.h + 1 }),
  (rect) => ({ ...rect, h: rect.h + 1 }),
];

/**
 * A rectangle to touch for each shape, and no two overlap. All grow at one pace from their seeds,
 * so neighbours meet halfway. They are first made large enough, and then cover their shapes.
 */
export function targetsOf(shapes: Shape[]): Rect[] {
  const targets = shapes.map(({ seed }) => ({ ...seed, w: 1, h: 1 }));

  function growWhile(isWanted: (grown: Rect, from: Rect, shape: Shape) => boolean): void {
    for (let hasGrown = true; hasGrown; ) {
      hasGrown = false;
      for (const side of SIDES) {
        for (const [index, shape] of shapes.entries()) {
          const from = targets[index] ?? WHOLE_PICTURE;
          const grown = side(from);
          const isClear = targets.every((other) => other === from || !sharedArea(other, grown));
          if (!isClear || !contains(WHOLE_PICTURE, grown) || !isWanted(grown, from, shape))
            continue;
          targets[index] = grown;
          hasGrown = true;
        }
      }
    }
  }
  growWhile((grown, from) => (grown.w > from.w ? grown.w : grown.h) <= LEAST_TARGET);
  growWhile((grown, from, { bounds }) => sharedArea(grown, bounds) > sharedArea(from, bounds));
  return targets;
}
