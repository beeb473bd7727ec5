import { pixelOf } from "../../../../art/room/hits";
import type { IsoScene } from "../../../../art/room/scene";
import { grown, type PixelRect, type Point } from "../../../../model/room/grid";

/** The bounding box of the points, rounded out to whole pixels, plus a margin. */
export function boundingBox(points: Point[], margin: number): PixelRect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  const [right, bottom] = [Math.ceil(Math.max(...xs)), Math.ceil(Math.max(...ys))];
  return grown({ x, y, w: right - x, h: bottom - y }, margin);
}

/** A scene's extreme points in the room image, extended to the floor to include shadows. */
export function outerPointsOf({ parts, sprites, glows }: IsoScene): Point[] {
  const ofParts = parts.flatMap(({ bounds: [xs, ys, zs] }) =>
    xs.flatMap((x) => ys.flatMap((y) => [pixelOf(x, y, 0), pixelOf(x, y, zs[1])])),
  );
  const spread = ({ x, y }: Point, across: number, up: number, down: number) => [
    { x: x - across, y: y - up },
    { x: x + across, y: y + down },
  ];
  const ofSprites = sprites.flatMap(({ picture, foot }) =>
    spread(pixelOf(...foot), (picture[0]?.length ?? 0) / 2, picture.length, 0),
  );
  const ofGlows = glows.flatMap(({ at, radius }) => {
    const reach = radius * Math.SQRT2;
    return spread(pixelOf(...at), reach, reach, reach);
  });
  return [...ofParts, ...ofSprites, ...ofGlows];
}
