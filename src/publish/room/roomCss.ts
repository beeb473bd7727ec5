import { centreOf, type Point, toPicture } from "../../model/room/grid";
import type { PlacedSpot } from "./drawRoom";

/** The size of the icon on a link's button, in pixels. */
const ICON_SIZE = 34;

const block = (values: Record<string, string | number | undefined>) =>
  `{${Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : `--${name}:${value}`))
    .join(";")}}`;

function spotRule({ target, halo = { ...target, row: 0 }, label }: PlacedSpot): string {
  const { x, y, w, h, row } = halo;
  return block({
    ...target,
    hx: x,
    hy: y,
    hw: w,
    hh: h,
    row,
    lx: label?.x,
    ly: label?.y,
    zoom: label && Math.min(1, ICON_SIZE / Math.min(w, h)).toFixed(2),
  });
}

/** Positions the spots and the figure without scripts. The CSP forbids style attributes. */
export function roomCss(
  id: string,
  { spots, start }: { spots: PlacedSpot[]; start: Point },
  urls: { picture: string; atlas: string },
): string {
  const room = `[data-room="${id}"]`;
  const { x: fx, y: fy } = toPicture(centreOf(start));
  return [
    room + block({ picture: `url(${urls.picture})`, atlas: `url(${urls.atlas})`, fx, fy }),
    ...spots.map((spot, index) => `${room} [data-spot="${index}"]${spotRule(spot)}`),
  ].join("");
}
