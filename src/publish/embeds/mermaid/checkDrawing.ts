// Checks a finished drawing against its source, since the library reports none of its mistakes.
import { decodeHTML } from "entities";
import { snippetOf } from "../../../model/build/problems";
import type { Script } from "./script";

const EDGE = /class="(?:edge|message|class-relationship|er-relationship)"/g;
const BOX = /<g class="(node|subgraph)" data-id="(\w+)"([\s\S]*?)<(?:text|\/g)/g;
const ARROW = /class="edge" data-from="(\w+)" data-to="(\w+)"[^>]* points="([^"]*)"/g;
const MESSAGE_TEXT = /<g class="message"[\s\S]*?<text x="([^"]+)"([^>]*)>([\s\S]*?)<\/text>/g;
const TOLERANCE_PX = 6;

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
type Point = [x: number, y: number];

export const textOfSvg = (svg: string) =>
  decodeHTML(svg.replace(/<style>[\s\S]*?<\/style>|<[^>]*>/g, " "));
const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];
const pointsOf = (list: string) =>
  list
    .trim()
    .split(/\s+/)
    .map((one) => one.split(",").map(Number) as Point);

function boxAround(points: Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

function cornersOf(shape: string): Point[] {
  const attribute = (name: string) => new RegExp(` ${name}="([^"]*)"`).exec(shape)?.[1];
  const [x = 0, y = 0, width = 0, height = 0, cx = 0, cy = 0] = [
    "x",
    "y",
    "width",
    "height",
    "cx",
    "cy",
  ].map((name) => Number(attribute(name)));
  const [rx = 0, ry = 0] = ["rx", "ry"].map((name) => Number(attribute("r") ?? attribute(name)));
  if (shape.startsWith("<rect"))
    return [
      [x, y],
      [x + width, y + height],
    ];
  return shape.startsWith("<polygon")
    ? pointsOf(attribute("points") ?? "")
    : [
        [cx - rx, cy - ry],
        [cx + rx, cy + ry],
      ];
}

const overlap = (a: Box, b: Box, margin: number) =>
  a.left <= b.right + margin &&
  b.left <= a.right + margin &&
  a.top <= b.bottom + margin &&
  b.top <= a.bottom + margin;

/** Whether an arrow misses one of its ends, or runs behind a third node, which hides its course. */
function hasStrayArrow(svg: string): boolean {
  const boxes = [...svg.matchAll(BOX)].map(([, kind, id, shapes = ""]) => ({
    ...{ id, isNode: kind === "node" },
    ...boxAround((shapes.match(/<(rect|polygon|circle|ellipse) [^>]*/g) ?? []).flatMap(cornersOf)),
  }));
  return [...svg.matchAll(ARROW)].some(([, from, to, list = ""]) => {
    const points = pointsOf(list);
    const touches = (id: string | undefined, end: Point[]) =>
      boxes.some((box) => box.id === id && overlap(box, boxAround(end), TOLERANCE_PX));
    const others = boxes.filter(({ id, isNode }) => isNode && id !== from && id !== to);
    const isBehind = (_: Point, index: number) =>
      others.some((box) => overlap(box, boxAround(points.slice(index, index + 2)), -TOLERANCE_PX));
    return (
      !touches(from, points.slice(0, 1)) || !touches(to, points.slice(-1)) || points.some(isBehind)
    );
  });
}

/** What is wrong with the drawing, as the end of a sentence. Undefined if it is whole. */
export function flawOf(
  svg: string,
  drawnText: string,
  { labels, edges }: Script,
): string | undefined {
  const drawn = wordsOf(drawnText);
  for (const label of labels) {
    for (const word of wordsOf(label)) {
      if (!drawn.includes(word)) return `its drawing would lack "${snippetOf(label)}"`;
      drawn.splice(drawn.indexOf(word), 1);
    }
  }
  if ((svg.match(EDGE)?.length ?? 0) !== edges) return "its drawing would lack an arrow";
  return hasStrayArrow(svg) ? "an arrow would be drawn in the wrong place" : undefined;
}

/** The library's bounds, widened to hold any long message, which it would let run off the edge. */
export function boundsOf(svg: string): { left: number; width: number; height: number } {
  const [own = 0, height = 0] = /viewBox="0 0 (\S+) ([^"]+)/.exec(svg)?.slice(1).map(Number) ?? [];
  const edges = [...svg.matchAll(MESSAGE_TEXT)].flatMap(([, x, attributes = "", text = ""]) => {
    const width = [...textOfSvg(text)].reduce((sum, one) => sum + (one > "\u1100" ? 11 : 6), 0);
    const start = Number(x) - (attributes.includes('"middle"') ? width / 2 : 0);
    return [start, start + width];
  });
  const left = Math.floor(Math.min(0, ...edges));
  return { left, width: Math.ceil(Math.max(own, ...edges)) - left, height: Math.ceil(height) };
}
