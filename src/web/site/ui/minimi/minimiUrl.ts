import type { Avatar } from "../../../../model/room/avatars";

const FIGURES = import.meta.glob<string>("./*.png", { eager: true, import: "default" });

export const minimiUrl = (avatar: Avatar) => FIGURES[`./${avatar}.png`] ?? "";
