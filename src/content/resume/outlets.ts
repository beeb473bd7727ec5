// An outlet is the site or the PDF. Each gets its own copy of the resume, without hidden entries
// and without those that `only` reserves for the other outlet.
import type { Diagnostic } from "../../model/build/problems";
import { memoizeText } from "../../model/memoize";
import type { Site } from "../../model/site/site";
import { perBlock } from "../../model/text/perBlock";
import type { JsonResume, Outlet } from "../schema/resume";
import type { Settings } from "../schema/settings";
import type { SourceFile } from "../schema/source";

export interface Placement {
  only?: Outlet;
  hiddenBy?: string;
  for?: string[];
}

export const isFor = (outlet: Outlet, { only = outlet, hiddenBy }: Placement) =>
  only === outlet && hiddenBy === undefined;

/** A deep copy, with only the list items that `keeps` accepts. */
export function filterItems<Value>(
  value: Value,
  keeps: (item: Placement | string, list: unknown[]) => boolean,
): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    const kept = value.filter((item) => keeps(item, value));
    return kept.map((item) => filterItems(item, keeps)) as Value;
  }
  const pairs = Object.entries(value).map(([key, inner]) => [key, filterItems(inner, keeps)]);
  return Object.fromEntries(pairs);
}

export function resumeFor(outlet: Outlet, resume: JsonResume, { pdfOnly }: Settings): JsonResume {
  const kept = filterItems(resume, (item) => isFor(outlet, Object(item)));
  const { basics } = kept;
  for (const contact of outlet === "site" ? pdfOnly : []) {
    if (contact === "profiles") basics.profiles = [];
    else basics[contact] = undefined;
  }
  return kept;
}

/** Match the last 7 digits: fewer would match a year or a price, and prefixes vary. */
const MATCHED_DIGITS = 7;

function patternOf(contact: "phone" | "email", written: string): RegExp | undefined {
  const digits = [...written.replace(/\D/g, "").slice(-MATCHED_DIGITS)];
  if (contact === "phone")
    return digits.length < MATCHED_DIGITS
      ? undefined
      : new RegExp(digits.join("[ .()\\p{Pd}]*"), "u");
  return new RegExp(written.replace(/^mailto:/i, "").replace(/\W/g, "\\$&"), "i");
}

/** Takes a pattern after its one flag. Cached, since `hompy dev` would otherwise search every post on every save. */
const searchFor = memoizeText((source) => {
  const pattern = new RegExp(source.slice(1), source[0]);
  return perBlock((block) => pattern.test(JSON.stringify(block)));
});

function isOnSite({ diary = [], ...site }: Site, pattern: RegExp): boolean {
  const heads = diary.map((post) => ({ ...post, document: post.document.contents }));
  const search = searchFor(pattern.flags + pattern.source);
  return (
    pattern.test(JSON.stringify([site, heads])) ||
    diary.some(({ document }) => search(document.nodes).includes(true))
  );
}

/** Warns when a `pdfOnly` phone number or email address also appears in the site's text. */
export function leakedContacts(
  site: Site,
  { basics }: JsonResume,
  { pdfOnly }: Settings,
  source: SourceFile,
): Diagnostic[] {
  const contacts = (["phone", "email"] as const).filter((one) => pdfOnly.includes(one));
  return contacts.flatMap((contact) => {
    const pattern = basics[contact] ? patternOf(contact, basics[contact]) : undefined;
    if (!pattern || !isOnSite(site, pattern)) return [];
    const other = source.texts.find(({ path, text }) => path[1] !== contact && pattern.test(text));
    const where = other ? "here too" : "in a post, a write-up or a setting too";
    const problem = `pdfOnly keeps your ${contact} to the PDF, but it is written ${where}, and so is on the site.`;
    return source.problem("warning", other?.path ?? ["basics", contact], problem);
  });
}
