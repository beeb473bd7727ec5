// A scene is a list of objects, each made of solids and flat sprites. One unit is one pixel.
import type { Wall } from "../../model/room/grid";
import { type Bitmap, mirrored } from "../pixels";
import type { Interval, Solid, Vector } from "./solids";

/** A point on a solid, from its corner: `u` along its wall, `d` out from the wall, and `down`. */
export interface Texel {
  face: "top" | "front" | "side";
  u: number;
  d: number;
  down: number;
}

/** A colour or a texture function. A colour that starts with "!" is emissive, so not shaded. */
export type Paint = string | ((texel: Texel) => string | undefined);

export interface SceneObject {
  wall: Wall;
  /** "backdrop" is the walls and the floor. A "flat" object lies on them and has no outline. */
  kind: "backdrop" | "flat" | "solid";
  /** The index of the piece that the object belongs to. */
  piece?: number;
}

export interface ScenePart extends Solid {
  object: SceneObject;
  paint: Paint;
}

export interface IsoScene {
  parts: ScenePart[];
  sprites: { object: SceneObject; picture: Bitmap; foot: Vector }[];
  glows: { at: Vector; radius: number; color: string }[];
}

type AddSolid = (u: Interval, d: Interval, z: Interval, paint: Paint) => void;

export interface Builder {
  wall: Wall;
  box: AddSolid;
  drum: AddSolid;
  ball: AddSolid;
  /** Adds a billboard sprite, which is mirrored for the left wall. */
  sprite(picture: Bitmap, u: number, d: number, z: number): void;
  glow(u: number, d: number, z: number, radius: number, color: string): void;
  /** A builder for the same object, with its origin offset. */
  at(u: number, d?: number, z?: number): Builder;
  /** Starts a separate object, which gets its own outline unless it is "flat". */
  apart(kind?: SceneObject["kind"]): Builder;
}

/** Coordinates are relative to a wall, so that the same piece can stand against either wall. */
function builderAt(scene: IsoScene, object: SceneObject, [u0, d0, z0]: Vector): Builder {
  const turned = <Value>(u: Value, d: Value, z: Value): [Value, Value, Value] =>
    object.wall === "right" ? [u, d, z] : [d, u, z];
  const moved = ([from, to]: Interval, by: number): Interval => [from + by, to + by];
  const adder =
    (shape: Solid["shape"]) => (u: Interval, d: Interval, z: Interval, paint: Paint) => {
      const bounds = turned(moved(u, u0), moved(d, d0), moved(z, z0));
      scene.parts.push({ shape, bounds, paint, object });
    };
  const pointAt = (u: number, d: number, z: number) => turned(u0 + u, d0 + d, z0 + z);
  return {
    wall: object.wall,
    box: adder("box"),
    drum: adder("drum"),
    ball: adder("ball"),
    sprite(drawing, u, d, z) {
      const picture = object.wall === "right" ? drawing : mirrored(drawing);
      scene.sprites.push({ object, picture, foot: pointAt(u, d, z) });
    },
    glow(u, d, z, radius, color) {
      scene.glows.push({ at: pointAt(u, d, z), radius, color });
    },
    at: (u, d = 0, z = 0) => builderAt(scene, object, [u0 + u, d0 + d, z0 + z]),
    apart: (kind = "solid") => builderAt(scene, { ...object, kind }, [u0, d0, z0]),
  };
}

/** Starts an object at `u` along a wall, `d` out from it and `z` up. */
export type NewObject = (u: number, d?: number, z?: number, more?: Partial<SceneObject>) => Builder;

export function newScene(): { scene: IsoScene; left: NewObject; right: NewObject } {
  const scene: IsoScene = { parts: [], sprites: [], glows: [] };
  const against =
    (wall: Wall): NewObject =>
    (u, d = 0, z = 0, more = {}) =>
      builderAt(scene, { wall, kind: "solid", ...more }, [u, d, z]);
  return { scene, left: against("left"), right: against("right") };
}

/** A texture with `picture` on the front face, and `base` everywhere else. */
export function withFront(picture: Bitmap, base: string) {
  return ({ face, u, down }: Texel) => (face === "front" && picture[down]?.[u]) || base;
}
