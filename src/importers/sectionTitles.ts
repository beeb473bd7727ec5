import { joinFilled } from "../model/text/joinFilled";
import { quoted, type ResumeDraft, type SectionKey } from "./draft";
import { addItem, type CvItem } from "./items";
import { isPrivateLabel } from "./privateDetails";
import { linksIn, paragraph, plainTextOf, type RichLine } from "./text/lines";
import { writeText } from "./text/writeText";

const REFERENCES = /r[eé]f[eé]ren[cz]|referee|recommendation|testimonial|추천/i;

/** The first match wins, so "Volunteer experience" is not work. */
const TITLES: [SectionKey | "summary", RegExp][] = [
  [
    "summary",
    /^(?!.*skill).*summary|\babout\b|objective|^(professional )?(profile?|perfil)$|^(intro(duction)?|bio|resumo|resumen|über mich|à propos)$|소개|简介|概要/,
  ],
  ["volunteer", /volunt|community|extra.?curricular|ehrenamt|bénévol|봉사|志愿/],
  ["projects", /proje[ck]t|projet|proyecto|progett|portfolio|open.source|프로젝트|项目/],
  ["publications", /publi[ck]a|papers|articles|preprints|논문|论文/],
  [
    "education",
    /educa|^studies$|academic background|ausbildung|studium|^forma[tcçz]|학력|教育|学歴/,
  ],
  ["awards", /award|hono(u?rs)|achievement|prize|scholarship|auszeichnung|premio|수상|奖|受賞/],
  ["certificates", /certif|licen[sc]|zertifi|자격|证书|資格/],
  [
    "skills",
    /skill|technolog|tools|programming|stack|comp[eé]ten|expertise|kenntnisse|habilidad|기술|技能|技术/,
  ],
  ["languages", /language|sprache|langue|idioma|lingue|언어|어학|语言|言語/],
  ["interests", /interest|hobb|interess|intérêt|loisir|관심|취미|兴趣|趣味/],
  ["references", REFERENCES],
  ["work", /exp[eé]ri[eê]n|employment|\bwork\b|career|internship|erfahrung|경력|工作|職歴/],
];

/** These are about other people, or of a kind of their own, even with "education" or "project". */
const OWN_TITLE =
  /\bteach|supervis|\badvis(ed|ing|ee)|\bmentee|\bstudents\b|\btalks?\b|\blehre\b|betreu|강의|지도 ?학생/i;

/** "Teaching references" are still references, whose contacts are left out. */
export const isOwnTitle = (title = "") => OWN_TITLE.test(title) && !REFERENCES.test(title);

/** Undefined for a custom section. */
export function sectionForTitle(title: string): SectionKey | "summary" | undefined {
  if (isOwnTitle(title)) return undefined;
  return TITLES.find(([, words]) => words.test(title.toLowerCase()))?.[0];
}

/** Reports which section a source section went into, unless its title makes that obvious. */
export function noteMove(draft: ResumeDraft, title: string, section: SectionKey | "summary"): void {
  const isEvident = sectionForTitle(title) === section && !/ (and|&) /i.test(title);
  if (!isEvident) draft.advice.add(`The section ${quoted(title)} is now in ${section}.`);
}

/** Returns true, and reports the omission, for a section that only an employer should see. */
export function leftOutAsPrivate(draft: ResumeDraft, title: string): boolean {
  const isPrivate = isPrivateLabel(title) || /cover.letter|^declaration$/i.test(title);
  if (isPrivate) draft.leaveOut("private", `the section ${quoted(title)}`);
  return isPrivate;
}

export function withoutPrivate<One>(draft: ResumeDraft, all: One[], labelOf: (one: One) => string) {
  const kept = all.filter((one) => !isPrivateLabel(labelOf(one)));
  if (kept.length < all.length)
    draft.leaveOut("private", "a personal detail", all.length - kept.length);
  return kept;
}

/** Splits at commas and semicolons, but not inside brackets or a number. */
export function keywordsOf(text = ""): string[] {
  const words = text.match(/(?:\([^()]*\)|,(?=\d{3})|[^,;，、])+/g) ?? [];
  return words.map((word) => word.trim()).filter(Boolean);
}

export function addToSummary(draft: ResumeDraft, lines: RichLine[]): void {
  draft.basics.summary = joinFilled([draft.basics.summary, writeText(lines)], "\n\n");
}

/** Adds items under a custom title. If no section matches, they form a section of their own. */
export function addTitledItems(draft: ResumeDraft, title: string, all: CvItem[]): void {
  const items = withoutPrivate(draft, all, (item) => item.title ?? "");
  if (items.length === 0) return;
  const titled = sectionForTitle(title);
  // These sections hold only tags, and would lose a description.
  const isTooSmall =
    /^(skills|languages|interests)$/.test(titled ?? "") &&
    items.some(({ text = [] }) => writeText(text));
  const section = titled === "summary" || isTooSmall ? undefined : titled;
  const isGroup = section === "projects" && !/^projects$/i.test(title);
  for (const item of items) {
    const grouped = { ...item, title: item.title ?? title, type: title };
    addItem(draft, section ?? { title }, isGroup ? grouped : item);
  }
  if (section) noteMove(draft, title, section);
}

function itemOfLine({ nodes }: RichLine, section: SectionKey): CvItem {
  const [words, [url, ...links]] = [plainTextOf(nodes), linksIn(nodes)];
  const [, label, details] = /^([^:]{1,40}): (.+)/.exec(words) ?? [];
  if (section === "references") return { text: [{ nodes, depth: 0 }] };
  if (label && section === "languages") return { title: label, subtitle: details, url };
  if (section === "skills" || section === "interests") {
    return { title: label, keywords: keywordsOf(details ?? words), url };
  }
  return { title: words, url, text: links.flatMap(paragraph) };
}

export function addTitledText(
  draft: ResumeDraft,
  title: string,
  all: RichLine[],
  isOpening = false,
): void {
  const filled = all.filter(({ nodes }) => plainTextOf(nodes));
  const lines = withoutPrivate(draft, filled, ({ nodes }) => plainTextOf(nodes));
  if (lines.length === 0) return;
  const section = sectionForTitle(title) ?? (isOpening ? "summary" : undefined);
  if (!section) return void draft.customSection(title).text.push(...lines);
  if (section === "summary") addToSummary(draft, lines);
  else if (["work", "volunteer", "education", "projects"].includes(section)) {
    const type = section === "projects" ? title : undefined;
    addItem(draft, section, { title, type, text: lines });
  } else for (const line of lines) addItem(draft, section, itemOfLine(line, section));
  noteMove(draft, title, section);
}
