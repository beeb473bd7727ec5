export const SKIES = ["dawn", "day", "dusk", "night"] as const;
export type Sky = (typeof SKIES)[number];

export function skyAt(hour: number): Sky {
  if (hour < 5 || hour >= 20) return "night";
  if (hour < 8) return "dawn";
  return hour < 17 ? "day" : "dusk";
}
