import { readMoment } from "../dates";
import type { Fields } from "./frontMatter";

/** In the order in which they stand for a post's date. */
export const DATE_KEYS = [
  ...["date", "pubDate", "pubDatetime", "publishDate", "published", "publishedAt", "releasedAt"],
  ...["datePublished", "created", "createdAt"],
];
const HIDING_KEYS = [
  "draft",
  "isDraft",
  "private",
  "isPrivate",
  "isTemp",
  "hidden",
  "unlisted",
  "headless",
];
const SHOWING_KEYS = ["published", "publish", "public", "dgPublish", "visible", "share"];
const STATUS_KEYS = ["status", "visibility"];
const HIDDEN_STATUS = /^(draft|private|hidden|unpublished|unlisted|pending)$/i;
const NO = /^(false|no|off|0)(?![\w-])/i;
const HIDDEN_FOLDER = /^(_(?!posts$).*|drafts?|templates)$/i;

/** No place on Earth is further ahead of UTC. */
const LATEST_OFFSET_MS = 14 * 3_600_000;

export function latestDay(now: Date): string {
  return new Date(now.getTime() + LATEST_OFFSET_MS).toISOString().slice(0, 10);
}

/** Why the front matter hides its document. In doubt it does: `draft: maybe` is a draft. */
export function hidingField(fields: Fields, today: string): string | undefined {
  const dayOf = (text: string) => readMoment(text)?.day ?? today;
  const [field] = [
    ...fields.texts(...HIDING_KEYS).filter(({ text }) => !NO.test(text)),
    ...fields.texts(...SHOWING_KEYS).filter(({ text }) => NO.test(text)),
    ...fields.texts(...STATUS_KEYS).filter(({ text }) => HIDDEN_STATUS.test(text)),
    ...fields.texts(...DATE_KEYS).filter(({ text }) => dayOf(text) > today),
    ...fields.texts("expiryDate").filter(({ text }) => dayOf(text) < today),
    ...fields
      .group("build")
      .texts("render")
      .filter(({ text }) => /^(never|link|false)$/.test(text)),
    ...fields.texts("password").map(({ key }) => ({ key, text: "…" })),
  ];
  return field && `${field.key}: ${field.text}`;
}

/** Why its place hides a document. `steps` lead to it from the folder that the settings name. */
export function hidingPlace(steps: string[]): string | undefined {
  const folder = steps.slice(0, -1).find((step) => HIDDEN_FOLDER.test(step));
  if (folder) return `the folder ${folder}`;
  return steps.at(-1)?.startsWith("_") ? "a name that starts with _" : undefined;
}
