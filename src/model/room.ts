import type { Avatar } from "./avatars";

export const ROOM_STYLES = ["study", "bedroom", "lab"] as const;
export type RoomStyle = (typeof ROOM_STYLES)[number];

export interface Room {
  style: RoomStyle;
  avatar: Avatar;
  speech?: string;
}

export type Sky = "dawn" | "day" | "dusk" | "night";

export function skyAt(hour: number): Sky {
  if (hour < 5 || hour >= 20) return "night";
  if (hour < 8) return "dawn";
  return hour < 17 ? "day" : "dusk";
}
