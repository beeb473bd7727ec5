// An outlet is the site or the PDF. Each gets its own copy of the resume, without hidden entries
// and without those that `only` reserves for the other outlet.
import type { Diagnostic } from "../../model/build/problems";
import type { Site } from "../../model/site/site";
import type { JsonResume, Outlet } from "../schema/resume";
import type { Settings } from "../schema/settings";
import type { SourceFile } from "../schema/source";

export interface Placement {
  only?: Outlet;
  hiddenBy?: string;
}

export const isFor = (outlet: Outlet, { only = outlet, hiddenBy }: Placement) =>
  only === outlet && hiddenBy === undefined;

export function resumeFor(outlet: Outlet, resume: JsonResume, { pdfOnly }: Settings): JsonResume {
  const kept = <Entry extends Placement>(entries: Entry[]) =>
    entries.filter((entry) => isFor(outlet, entry));
  const basics = { ...resume.basics, profiles: kept(resume.basics.profiles) };
  for (const contact of outlet === "site" ? pdfOnly : []) {
    if (contact === "profiles") basics.profiles = [];
    else basics[contact] = undefined;
  }
  const sections = Object.entries(resume).map(([key, value]) => [
    key,
    Array.isArray(value) ? kept(value) : value,
  ]);
  return { ...Object.fromEntries(sections), basics };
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
    if (!pattern?.test(JSON.stringify(site))) return [];
    const other = source.texts.find(({ path, text }) => path[1] !== contact && pattern.test(text));
    const where = other ? "here too" : "in a post, a write-up or a setting too";
    const problem = `pdfOnly keeps your ${contact} to the PDF, but it is written ${where}, and so is on the site.`;
    return source.problem("warning", other?.path ?? ["basics", contact], problem);
  });
}
