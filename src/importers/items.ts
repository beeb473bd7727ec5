import { isKnownDate, type Period } from "../content/text/dates";
import { toLink } from "../content/text/links";
import { joinFilled } from "../model/text/joinFilled";
import { type DraftEntry, quoted, type ResumeDraft, type SectionKey, type Target } from "./draft";
import { hasContact } from "./privateDetails";
import { linksIn, paragraph, plainTextOf, type RichLine } from "./text/lines";
import { writeText, writeWithHighlights } from "./text/writeText";

/** The common form of an entry, whatever its tool and section. */
export interface CvItem extends Period {
  /** The company, school, project or skill. */
  title?: string;
  /** The position, degree, issuer or level. */
  subtitle?: string;
  area?: string;
  score?: string;
  location?: string;
  url?: string;
  text?: RichLine[];
  keywords?: string[];
  /** The heading of a group of projects. */
  type?: string;
  roles?: string[];
  entity?: string;
  github?: string;
  /** What is uncertain about it. */
  guess?: string;
}

/** For each section, the JSON Resume key that each field of an item maps to. */
const ROLE = { subtitle: "position", location: "location", url: "url" };
const DATES = { startDate: "startDate", endDate: "endDate" };
type Kind = SectionKey | "custom";
const KEYS: Record<Kind, Partial<Record<keyof CvItem, string>>> = {
  work: { title: "name", ...ROLE, ...DATES, text: "summary" },
  volunteer: { title: "organization", ...ROLE, ...DATES, text: "summary" },
  education: {
    ...{ title: "institution", subtitle: "studyType", area: "area", score: "score", url: "url" },
    ...{ ...DATES, text: "summary" },
  },
  projects: {
    ...{ title: "name", type: "type", url: "url", ...DATES },
    ...{
      roles: "roles",
      entity: "entity",
      github: "github",
      keywords: "keywords",
      text: "description",
    },
  },
  awards: { title: "title", subtitle: "awarder", endDate: "date", url: "url", text: "summary" },
  certificates: { title: "name", subtitle: "issuer", endDate: "date", url: "url" },
  publications: {
    ...{ title: "name", subtitle: "publisher", endDate: "releaseDate" },
    ...{ url: "url", text: "summary" },
  },
  skills: { title: "name", subtitle: "level", keywords: "keywords" },
  languages: { title: "language", subtitle: "fluency" },
  interests: { title: "name", keywords: "keywords" },
  references: { title: "name", text: "reference" },
  custom: { title: "name", ...ROLE, subtitle: "subtitle", ...DATES, text: "summary" },
};
const WITH_HIGHLIGHTS: Kind[] = ["work", "volunteer", "projects", "custom"];

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

/** Keeps a referee's name and testimonial, but drops their contact details. */
function withoutContacts(
  draft: ResumeDraft,
  { title, subtitle, url, text = [], ...rest }: CvItem,
): CvItem {
  const isFree = (words: string | undefined) => !hasContact(words ?? "");
  const names = [title, subtitle].filter(isFree);
  const lines = text.filter(({ nodes }) => [plainTextOf(nodes), ...linksIn(nodes)].every(isFree));
  if (url || names.length < 2 || lines.length < text.length) {
    draft.leaveOut("private", "a referee's contacts");
  }
  return { ...rest, title: joinFilled(names, ", "), text: lines };
}

/** In a section with one date, a range moves into the text. A certificate keeps its start date. */
function withOneDate(draft: ResumeDraft, section: Kind, item: CvItem): CvItem {
  const { startDate, endDate, text = [], ...rest } = item;
  if (section === "certificates" && startDate) {
    if (endDate) draft.leaveOut("noPlace", "the expiry date in certificates");
    return { ...rest, text, endDate: startDate };
  }
  if (!KEYS[section].text || (!startDate && isKnownDate(endDate ?? "present"))) return item;
  const range = joinFilled([startDate, endDate ?? "Present"], " – ");
  return { ...rest, text: [...paragraph(range), ...text] };
}

function fitToSection(draft: ResumeDraft, section: Kind, given: CvItem): CvItem {
  let item = section === "references" ? withoutContacts(draft, given) : given;
  if (section === "custom")
    item = { ...item, subtitle: joinFilled([item.subtitle, item.area], ", "), area: undefined };
  if (!KEYS[section].startDate) return withOneDate(draft, section, item);
  // Owners also put a link or a remark in the date field.
  const { startDate, endDate = "Present", text = [] } = item;
  const isRemark = !startDate && !/\d\d/.test(endDate) && !isKnownDate(endDate);
  return isRemark ? { ...item, endDate: undefined, text: [...paragraph(endDate), ...text] } : item;
}

/** Adds an item under its section's keys. An unmapped field joins the text, or else is reported. */
export function addItem(draft: ResumeDraft, target: Target, given: CvItem): void {
  const section = typeof target === "string" ? target : "custom";
  const keys = KEYS[section];
  const { text = [], guess, ...parts } = fitToSection(draft, section, given);
  const entry: DraftEntry = Object.fromEntries(Object.values(keys).map((key) => [key, undefined]));
  const spare: RichLine[] = [];
  for (const [part, written] of Object.entries(parts)) {
    if (!written?.length) continue;
    const value = typeof written === "string" ? oneLine(written) : written.map(oneLine);
    const key = part === "url" && !toLink(String(value)) ? undefined : keys[part as keyof CvItem];
    if (key) entry[key] = value;
    else if (keys.text) spare.push(...paragraph([value].flat().join(", ")));
    else draft.leaveOut("noPlace", `the ${part.replace(/.*Date/, "date")} in ${section}`);
    if (key && part.endsWith("Date") && !isKnownDate(String(value))) {
      const hint = "`hompy check` warns until it reads like 2024-06.";
      draft.advice.add(`The date ${quoted(String(value))} is kept as written. ${hint}`);
    }
  }

  const lines = [...spare, ...text];
  if (!keys.text) {
    if (writeText(lines)) draft.leaveOut("noPlace", `the description in ${section}`);
  } else if (WITH_HIGHLIGHTS.includes(section)) {
    const { text, highlights } = writeWithHighlights(lines);
    Object.assign(entry, { [keys.text]: text, highlights });
  } else entry[keys.text] = writeText(lines);
  draft.add(target, entry);
  if (guess) draft.guess(entry, guess);
}
