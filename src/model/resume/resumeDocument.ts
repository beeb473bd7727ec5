// The one model behind the PDF, the Word file, the plain text and the Markdown. It is not in the
// `Site`, because it may hold what no page shows.
import type { Block } from "../text/richText";

/** A short text with no formatting. */
export interface Phrase {
  text: string;
  link?: string;
  lang?: string;
}

export interface ResumeEntry {
  title: Phrase;
  /** A project's type, technologies and the like. */
  details: Phrase[];
  /** A job title, a degree or an issuer. */
  role?: Phrase;
  /** A location, or a degree's score. */
  place?: Phrase;
  dates?: Phrase;
  /** URLs as text, because a printed link cannot be clicked. */
  links: Phrase[];
  text: Block[];
}

export interface ResumeSection {
  /** A letter's parts have none. */
  heading?: Phrase;
  text: Block[];
  entries: ResumeEntry[];
  /** Set for jobs and schools, which resume parsers split into fields. */
  isParsed?: boolean;
}

export interface ResumeDocument {
  /** For the file's metadata. */
  title: string;
  language: string;
  name: Phrase;
  label?: Phrase;
  contacts: Phrase[];
  sections: ResumeSection[];
  /** The UI string that numbers a page. */
  pageOf: string;
  isLetter?: boolean;
}

export const filledPhrases = (...phrases: (Phrase | undefined)[]) =>
  phrases.filter((phrase) => phrase !== undefined);

/** What follows an entry's title on its line, up to the dates. */
export const factsOf = ({ details, role, place }: ResumeEntry) =>
  filledPhrases(...details, role, place);
