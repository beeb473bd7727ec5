import type { FieldMap } from "../content/syntax/fieldMap";
import type { OwnerFile } from "../model/build/files";
import { snippetOf } from "../model/build/problems";
import type { RichLine } from "./text/lines";

/** In the order of the generated resume.yaml. */
export const SECTIONS = [
  "work",
  "education",
  "projects",
  "skills",
  "certificates",
  "awards",
  "publications",
  "volunteer",
  "languages",
  "interests",
  "references",
] as const;
export type SectionKey = (typeof SECTIONS)[number];
/** A standard section, or a custom one. */
export type Target = SectionKey | { title: string };

/** An entry with JSON Resume's keys. */
export type DraftEntry = Record<string, string | string[] | undefined>;

export type OmissionReason = "hidden" | "private" | "noPlace" | "repeated" | "unopened";

interface Basics {
  name?: string;
  label?: string;
  image?: string;
  email?: string;
  phone?: string;
  url?: string;
  summary?: string;
  location?: { city?: string };
}

/** Each tool's importer fills this in. It becomes resume.yaml and the import report. */
export class ResumeDraft {
  readonly basics: Basics = {};
  readonly entries = new Map<SectionKey | "profiles", DraftEntry[]>();
  /** By title. */
  readonly customSections = new Map<string, { text: RichLine[]; entries: DraftEntry[] }>();
  photo?: OwnerFile;
  language?: string;
  /** Counts of what was left out, by reason and description. Never holds private values. */
  readonly leftOut = new Map<OmissionReason, Map<string, number>>();
  readonly advice = new Set<string>();
  /** What was guessed about an entry or the basics, each as the end of "Guessed …". */
  readonly guesses = new Map<object, string[]>();
  /** A document's lines that no field took. */
  readonly unplaced: string[] = [];
  private readonly added = new Set<string>();

  customSection(title: string) {
    const section = this.customSections.get(title) ?? { text: [], entries: [] };
    this.customSections.set(title, section);
    return section;
  }

  add(target: Target | "profiles", entry: DraftEntry): void {
    const section = typeof target === "string" ? target : quoted(target.title);
    if (Object.values(entry).every((value) => !value?.length)) return;
    const identity = JSON.stringify([target, entry]);
    if (this.added.has(identity)) {
      const name = Object.values(entry).find((value) => typeof value === "string");
      this.leaveOut("repeated", `${name ? quoted(name) : "an entry"} in ${section}`);
      return;
    }
    this.added.add(identity);
    if (typeof target !== "string") this.customSection(target.title).entries.push(entry);
    else if (this.entries.has(target)) this.entries.get(target)?.push(entry);
    else this.entries.set(target, [entry]);
  }

  guess(about: object, what: string): void {
    this.guesses.set(about, [...(this.guesses.get(about) ?? []), what]);
  }

  leaveOut(reason: OmissionReason, what: string, count = 1): void {
    const counts = this.leftOut.get(reason) ?? new Map<string, number>();
    this.leftOut.set(reason, counts.set(what, (counts.get(what) ?? 0) + count));
  }

  /** Imports only Korean: English is the default, and no other language has built-in UI strings. */
  setLocale(locale: string | undefined): void {
    if (!/^(ko([-_]\w+)?|korean)$/i.test(locale ?? "")) return;
    this.language = "ko";
    this.advice.add(
      "The source is in Korean, so a new hompy.yaml has `language: ko`. Add that to one that was kept.",
    );
  }

  leaveOutUnread(fields: FieldMap, place: string, reason: OmissionReason = "noPlace"): void {
    for (const { key } of fields.unread()) this.leaveOut(reason, `${quoted(key)} in ${place}`);
  }
}

export const quoted = (text: string) => `"${snippetOf(text)}"`;

export const guessNote = (what: string) => `Guessed ${what}.`;
