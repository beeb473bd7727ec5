import { DATA_ID } from "../../model/constants";
import type { OwnerPageData } from "../../model/owner/owner";
import { WORDS } from "./words";

export const site: OwnerPageData = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? "");
export const language = /^ko\b/.test(site.language) ? "ko" : "en";

export const words = Object.fromEntries(
  Object.entries(WORDS).map(([key, word]) => [key, word[language]]),
) as Record<keyof typeof WORDS, string>;

const days = new Intl.DateTimeFormat(language, { month: "short", day: "numeric", timeZone: "UTC" });
const times = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

export const formatCount = (count: number) => count.toLocaleString(language);
export const formatDay = (day: string) => days.format(new Date(day));
export const formatTime = (time: string) => times.format(new Date(time));
