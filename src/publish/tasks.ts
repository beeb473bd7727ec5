// Work that a second thread can do. Arguments and results are plain data, which can be copied to it.
// Each task imports its own code, so that the thread loads no more than it needs.
import type { Destination } from "../model/room/catalogue";
import type { RoomPlan } from "../model/room/plan";
import type { drawDiagram } from "./embeds/mermaid/drawDiagram";

export const TASKS = {
  paintRoom: async (plan: RoomPlan) => void (await import("./room/paintRoom")).paintRoom(plan),
  drawRoom: async (plan: RoomPlan, destinations: Destination[]) =>
    (await import("./room/drawRoom")).drawRoom(plan, destinations),
  subsetFont: async (
    font: Uint8Array,
    letters: string,
    targetFormat: "sfnt" | "woff" | "woff2",
  ): Promise<Uint8Array> =>
    (await import("subset-font")).default(Buffer.from(font), letters, { targetFormat }),
  drawDiagram: async (...args: Parameters<typeof drawDiagram>) =>
    (await import("./embeds/mermaid/drawDiagram")).drawDiagram(...args),
  renderPage: async (frameJson: string, pageJson: string) =>
    (await import("./pages/renderFromJson")).renderFromJson(frameJson, pageJson),
};

export type Tasks = typeof TASKS;
