import {
  guessNote,
  type OmissionReason,
  quoted,
  type ResumeDraft,
  SECTIONS,
} from "../../importers/draft";
import { wrapped } from "../terminal";

const REASONS: Record<OmissionReason, string> = {
  hidden: "Hidden at the source",
  private: "Private",
  unopened: "Never opened",
  noPlace: "No place in a resume",
  repeated: "There twice",
};
const BASICS = {
  name: "name",
  label: "headline",
  image: "photo",
  email: "email",
  phone: "phone",
  url: "website",
  location: "location",
  summary: "summary",
};
const PHONE_ADVICE =
  "Your phone number came over. `pdfOnly: [phone]` in hompy.yaml keeps it to the PDF, which is public too.";
/** A file may have thousands of unknown keys. */
const MAX_LISTED = 25;

function capped(items: string[]): string[] {
  const more = items.length - MAX_LISTED;
  return more > 0 ? [...items.slice(0, MAX_LISTED), `and ${more} more`] : items;
}

function block(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [[heading, ...lines.map(wrapped)].join("\n")] : [];
}

/** What the owner should review, for the report and for the wizard. */
export function importSummary({ leftOut, advice, unplaced }: ResumeDraft) {
  const reasons = Object.entries(REASONS).flatMap(([reason, label]) => {
    const things = [...(leftOut.get(reason as OmissionReason) ?? [])].map(([what, count]) =>
      count > 1 ? `${what} (×${count})` : what,
    );
    return things.length > 0 ? `${label}: ${capped(things).join("; ")}` : [];
  });
  return {
    unplaced,
    leftOut: reasons,
    advice: capped([...advice]),
    hasPrivate: leftOut.has("private"),
  };
}

/** Lists what was imported, what was left out and why, and what the owner should review. */
export function importReport(draft: ResumeDraft, origin: string): string {
  const { basics, entries, customSections, guesses } = draft;
  const { unplaced, leftOut, advice } = importSummary(draft);
  const values: Record<string, unknown> = { ...basics, location: basics.location?.city };
  const filled = Object.entries(BASICS).flatMap(([key, name]) => (values[key] ? name : []));
  const counts = (["profiles", ...SECTIONS] as const).flatMap((section) => {
    const { length } = entries.get(section) ?? [];
    return length > 0 ? `${section}\u00a0${length}` : [];
  });
  const titles = capped([...customSections.keys()].map(quoted));
  const custom = titles[0] ? [`sections of your own: ${titles.join(", ")}`] : [];
  const guessed = [...guesses].flatMap(([about, all]) => {
    const name = Object.values(about).find((value) => typeof value === "string");
    return all.map((what) => `${quoted(name ?? "An entry")}: ${guessNote(what)}`);
  });
  return [
    ...block(
      `Imported from ${origin}:`,
      [filled, counts, custom].map((list) => list.join(", ")).filter(Boolean),
    ),
    ...block("Left out:", leftOut),
    ...block("Not placed, and kept in a comment at the end of resume.yaml:", unplaced),
    ...block("Marked in resume.yaml:", capped(guessed)),
    ...block("To look at:", [...(basics.phone ? [PHONE_ADVICE] : []), ...advice]),
  ]
    .join("\n\n")
    .replaceAll("\u00a0", " ");
}
