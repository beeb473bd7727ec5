// A room is a list of things, and a thing is a few solids and flat sprites. One unit is one pixel.
import type { Picture } from "../pixels";
import type { Solid, Span, Vector } from "./solids";

export type Wall = "left" | "right";

/** A place on a solid, counted from its own corner: along its wall, out from it, and down. */
export interface Texel {
  face: "top" | "front" | "side";
  u: number;
  d: number;
  down: number;
}

/** A colour that starts with "!" gives light, and takes no shade. */
export type Paint = string | ((texel: Texel) => string | undefined);

export interface Thing {
  wall: Wall;
  /** "shell" is the walls and the floor, and "flat" lies on them with no outline. */
  kind: "shell" | "flat" | "solid";
  /** What it stands for on the page. */
  spot?: string;
}

export interface Part extends Solid {
  thing: Thing;
  paint: Paint;
}

export interface Scene {
  parts: Part[];
  sprites: { thing: Thing; picture: Picture; foot: Vector }[];
  glows: { at: Vector; radius: number; color: string }[];
}

export type Builder = ReturnType<typeof builderAt>;

/** Builds in a wall's own terms, so that any piece of furniture can stand against either wall. */
function builderAt(scene: Scene, thing: Thing, [u0, d0, z0]: Vector) {
  const turned = <Value>(u: Value, d: Value, z: Value): [Value, Value, Value] =>
    thing.wall === "right" ? [u, d, z] : [d, u, z];
  const moved = ([from, to]: Span, by: number): Span => [from + by, to + by];
  const adder = (shape: Solid["shape"]) => (u: Span, d: Span, z: Span, paint: Paint) => {
    const bounds = turned(moved(u, u0), moved(d, d0), moved(z, z0));
    scene.parts.push({ shape, bounds, paint, thing });
  };
  const pointAt = (u: number, d: number, z: number) => turned(u0 + u, d0 + d, z0 + z);
  return {
    box: adder("box"),
    drum: adder("drum"),
    ball: adder("ball"),
    sprite(picture: Picture, u: number, d: number, z: number) {
      scene.sprites.push({ thing, picture, foot: pointAt(u, d, z) });
    },
    glow(u: number, d: number, z: number, radius: number, color: string) {
      scene.glows.push({ at: pointAt(u, d, z), radius, color });
    },
  };
}

/** Starts a new thing against a wall, at a place along it, out from it, and up. */
export type Put = (u: number, d?: number, z?: number, more?: Partial<Thing>) => Builder;

export function newScene(): { scene: Scene; left: Put; right: Put } {
  const scene: Scene = { parts: [], sprites: [], glows: [] };
  const against =
    (wall: Wall): Put =>
    (u, d = 0, z = 0, more = {}) =>
      builderAt(scene, { wall, kind: "solid", ...more }, [u, d, z]);
  return { scene, left: against("left"), right: against("right") };
}

/** A drawing on the front of a box. */
export function fronted(picture: Picture, base: string) {
  return ({ face, u, down }: Texel) => (face === "front" && picture[down]?.[u]) || base;
}
