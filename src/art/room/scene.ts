// A room is a list of things, and a thing is a few solids and flat sprites. One unit is one pixel.
import type { Wall } from "../../model/room/grid";
import { mirrored, type Picture } from "../pixels";
import type { Solid, Span, Vector } from "./solids";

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
  /** The number of the piece that it is part of. */
  piece?: number;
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

type AddSolid = (u: Span, d: Span, z: Span, paint: Paint) => void;

export interface Builder {
  wall: Wall;
  box: AddSolid;
  drum: AddSolid;
  ball: AddSolid;
  /** Faces the viewer, and is mirrored for the left wall. */
  sprite(picture: Picture, u: number, d: number, z: number): void;
  glow(u: number, d: number, z: number, radius: number, color: string): void;
  /** Goes on with the same thing from another origin. */
  at(u: number, d?: number, z?: number): Builder;
  /** Starts a thing with an outline of its own, or a flat one with none. */
  apart(kind?: Thing["kind"]): Builder;
}

/** Builds in a wall's own terms, so that any piece of furniture can stand against either wall. */
function builderAt(scene: Scene, thing: Thing, [u0, d0, z0]: Vector): Builder {
  const turned = <Value>(u: Value, d: Value, z: Value): [Value, Value, Value] =>
    thing.wall === "right" ? [u, d, z] : [d, u, z];
  const moved = ([from, to]: Span, by: number): Span => [from + by, to + by];
  const adder = (shape: Solid["shape"]) => (u: Span, d: Span, z: Span, paint: Paint) => {
    const bounds = turned(moved(u, u0), moved(d, d0), moved(z, z0));
    scene.parts.push({ shape, bounds, paint, thing });
  };
  const pointAt = (u: number, d: number, z: number) => turned(u0 + u, d0 + d, z0 + z);
  return {
    wall: thing.wall,
    box: adder("box"),
    drum: adder("drum"),
    ball: adder("ball"),
    sprite(drawing, u, d, z) {
      const picture = thing.wall === "right" ? drawing : mirrored(drawing);
      scene.sprites.push({ thing, picture, foot: pointAt(u, d, z) });
    },
    glow(u, d, z, radius, color) {
      scene.glows.push({ at: pointAt(u, d, z), radius, color });
    },
    at: (u, d = 0, z = 0) => builderAt(scene, thing, [u0 + u, d0 + d, z0 + z]),
    apart: (kind = "solid") => builderAt(scene, { ...thing, kind }, [u0, d0, z0]),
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
