// The three rooms. On a phone each spot needs 44 px, so keep them some 50 pixels apart, across or down.

import { hash } from "../../../src/art/hash";
import { shade } from "../../../src/art/pixels";
import * as art from "../../../src/art/room/drawings";
import * as furniture from "../../../src/art/room/furniture";
import * as machines from "../../../src/art/room/machines";
import { fronted, newScene, type Put, type Scene } from "../../../src/art/room/scene";
import { blind, curtains, garland, rug, shell, windowFrame } from "../../../src/art/room/shell";
import type { RoomStyle } from "../../../src/model/room";

const { CABINET_HEIGHT, DESK_HEIGHT, TABLE_HEIGHT } = furniture;
const FLAT = { kind: "flat" } as const;

function printerStand(put: Put, u: number, wood: string): void {
  furniture.cabinet(put(u), wood, 23);
  machines.printer(put(u + 1, 1, CABINET_HEIGHT, { spot: "printer" }), "#e9ecf4");
}

function stereoStand(put: Put, u: number, wood: string, speakers: string): void {
  furniture.cabinet(put(u), wood, 33);
  machines.stereo(put(u, 2, CABINET_HEIGHT, { spot: "stereo" }), speakers);
}

function study(): Scene {
  const { scene, left, right } = newScene();
  const [oak, walnut] = ["#e2a865", "#b5744a"];
  const paper = (u: number, z: number) => {
    if (z < 18) return u % 10 === 0 ? "#ddd0b8" : "#fff6e2";
    if (z < 20) return z === 19 ? "#ffffff" : "#d9c9ac";
    if (u % 12 === 8 && z % 8 === (u % 24 < 12 ? 0 : 4)) return "#ffffff";
    return u % 12 < 5 ? "#b5e0e6" : "#a0d3df";
  };
  shell({ left, right }, { paper, trim: "#fff6e2", floor: "#e0a66b", windowOn: "left" });
  windowFrame(left, "#ffffff");
  curtains(left, "#ffcf5c", "#e5585d");
  rug(right(36, 44, 0, FLAT), [68, 76], "box", ["#c9504f", "#ffe9c4", "#df6a5c", "#e9836a"]);

  furniture.bookcase(right(2), walnut, 28);
  for (const [level, z] of furniture.SHELF_LEVELS.entries()) {
    furniture.books(right(4, 1, z, FLAT), level === 2 ? 14 : 24, level + 1);
  }
  furniture.desk(right(36), oak, 50);
  machines.computer(right(40, 0, DESK_HEIGHT, { spot: "computer" }), "#efe6cf", art.DESKTOP_SCREEN);
  furniture.mug(right(80, 14, DESK_HEIGHT), "#e5585d");
  furniture.chair(right(40, 27), "#5a8fdc");
  furniture.wallShelf(right(56, 0, 47), oak, 30);
  furniture.books(right(58, 0, 47), 15, 7);
  furniture.potted(right(80, 4, 47), art.SPROUT, 3, "#fff6e2");
  printerStand(right, 94, walnut);
  furniture.hung(right(98, 0, 39), art.PINBOARD);
  furniture.potted(right(128, 12), art.PALM, 6, "#d9764a");
  furniture.bin(right(90, 26), "#7fb7d9");

  furniture.hung(left(13, 0, 37, { spot: "diploma" }), art.DIPLOMA);
  left(22, 8).sprite(art.GUITAR, 0, 0, 0);
  furniture.lamp(left(38, 9), 24, "#ffe9a8");
  furniture.sofa(left(45), "#5fae8c", ["#fff1d6", "#f7b84b"]);
  left(76, 18, 11).sprite(art.CAT, 0, 0, -2);
  stereoStand(left, 101, walnut, "#8a5a44");
  furniture.hung(left(114, 0, 42), art.CLOCK);

  furniture.roundTable(right(70, 84), "#f4d09a");
  machines.notebook(right(58, 78, TABLE_HEIGHT, { spot: "notebook" }), "#3f6fd1");
  furniture.mug(right(79, 73, TABLE_HEIGHT), "#ffffff");
  furniture.cushion(right(82, 55), "#ffcf5c");
  furniture.cushion(right(54, 110), "#7fb7d9");
  furniture.bookPile(right(96, 122), 3);
  furniture.potted(right(102, 126, 9), art.FLOWERS, 3, "#fff6e2");
  return scene;
}

function bedroom(): Scene {
  const { scene, left, right } = newScene();
  const [white, birch] = ["#fff7f0", "#f3cf9f"];
  const paper = (u: number, z: number) => {
    if (z < 14) return Math.floor(u / 3) % 2 ? "#fff4f2" : "#ffdfe6";
    if (z < 16) return "#ffffff";
    const [across, up] = [(u + (Math.floor(z / 10) % 2) * 7) % 14, z % 10];
    const fromFlower = Math.abs(across - 6) + Math.abs(up - 4);
    return fromFlower === 0 ? "#ffd84d" : fromFlower === 1 ? "#ffffff" : "#ffc6d6";
  };
  shell({ left, right }, { paper, trim: white, floor: "#f0c995", windowOn: "right" });
  windowFrame(right, "#ffffff");
  curtains(right, "#b9a2f0", "#ffffff");
  garland(left(34, 0, 58, FLAT), 96, ["#4fc4aa", "#ffd84d", "#ffffff", "#9a7bf0"], false);
  rug(right(38, 50, 0, FLAT), [76, 76], "drum", ["#62c2ae", "#ffffff", "#9be0cf", "#c4f0e3"]);

  furniture.hung(right(16, 0, 39, { spot: "diploma" }), art.DIPLOMA);
  furniture.bed(right(36), birch, ["#ff8fb1", "#ffd3df"]);
  right(62, 16, 13).sprite(art.BEAR, 0, 0, -1);
  right(82, 24, 13).sprite(art.CAT, 0, 0, -2);
  furniture.cabinet(right(19), white, 13);
  furniture.lamp(right(26, 9, CABINET_HEIGHT), 6, "#ffe08a");
  stereoStand(right, 101, white, "#f58fb5");
  furniture.hung(right(113, 0, 42), art.CLOCK);

  furniture.wardrobe(left(2), white);
  furniture.desk(left(35), white, 50);
  machines.computer(left(39, 0, DESK_HEIGHT, { spot: "computer" }), "#bfe3f5", art.DESKTOP_SCREEN);
  furniture.potted(left(79, 13, DESK_HEIGHT), art.FLOWERS, 3, "#b9a2f0");
  furniture.chair(left(50, 28), "#ffcf5c");
  printerStand(left, 94, birch);
  furniture.potted(left(128, 12), art.PALM, 6, white);

  furniture.roundTable(right(76, 90), white);
  machines.notebook(right(64, 84, TABLE_HEIGHT, { spot: "notebook" }), "#e5588d");
  furniture.mug(right(85, 79, TABLE_HEIGHT), "#ffcf5c");
  furniture.cushion(right(84, 58), "#b9a2f0");
  furniture.cushion(right(52, 114), "#ff8fb1");
  furniture.parcel(right(100, 120), 12, "#ffcf5c", "#e5588d");
  furniture.parcel(right(116, 124), 8, "#7fd6c2", "#ffffff");
  furniture.bookPile(right(114, 38), 2);
  return scene;
}

function lab(): Scene {
  const { scene, left, right } = newScene();
  const [steel, teak] = ["#7d87a8", "#c98d57"];
  const paper = (u: number, z: number) => {
    const row = Math.floor(z / 5);
    const along = u + (row % 2) * 6;
    if (z % 5 === 0 || along % 12 === 0) return "#414776";
    return shade("#5a629b", Math.floor(hash(Math.floor(along / 12), row) * 3) * 0.14);
  };
  shell({ left, right }, { paper, trim: "#aab2d6", floor: "#a8714f", windowOn: "left" });
  windowFrame(left, "#d5dbe8");
  blind(left, "#d5dbe8");
  garland(right(28, 0, 58, FLAT), 64, ["#ffe08a", "#ff8ad0", "#7dffc8", "#7dd0ff"], true);
  rug(right(42, 50, 0, FLAT), [68, 68], "box", ["#22707f", "#ffc14d", "#2c8c96", "#39a3a5"]);

  machines.serverRack(right(2));
  furniture.desk(right(28), teak, 68);
  machines.monitor(right(30, 0, DESK_HEIGHT), "#d5dbe8", art.DESKTOP_SCREEN);
  machines.computer(right(53, 0, DESK_HEIGHT, { spot: "computer" }), "#d5dbe8", art.CODE_SCREEN);
  furniture.mug(right(90, 16, DESK_HEIGHT), "#ffc14d");
  furniture.chair(right(42, 28), "#e5585d");
  furniture.hung(right(108, 0, 38, { spot: "diploma" }), art.DIPLOMA);
  furniture.cabinet(right(104), steel, 27);
  const tank = right(105, 2, CABINET_HEIGHT);
  tank.box([0, 24], [0, 11], [0, 11], fronted(art.AQUARIUM, "!#4a9de0"));
  tank.box([0, 24], [0, 11], [11, 12], "#3a3f58");
  tank.glow(12, 4, 6, 22, "#7dd0ff");

  machines.arcade(left(21), "#8a5ad6");
  stereoStand(left, 50, teak, "#d9534f");
  furniture.potted(left(94, 10), art.PALM, 5, "#d5dbe8");
  printerStand(left, 110, steel);
  const neon = left(104, 0, 44, FLAT);
  furniture.hung(neon, art.NEON);
  neon.glow(11, 2, 4, 16, "#c48aff");

  furniture.lowTable(right(74, 88), "#f0d2a2", "#555c7a");
  machines.notebook(right(60, 82, TABLE_HEIGHT, { spot: "notebook" }), "#e5585d");
  furniture.mug(right(85, 84, TABLE_HEIGHT), "#ffffff");
  furniture.armchair(left(110, 36), "#ff9a4d");
  right(108, 48, 0).sprite(art.CAT, 0, 0, 0);
  furniture.bin(right(99, 26), steel);
  furniture.parcel(right(98, 120), 14, "#d9a66b", "#f0d2a2");
  furniture.bookPile(right(116, 123), 2);
  return scene;
}

export const ROOMS: Record<RoomStyle, () => Scene> = { study, bedroom, lab };
