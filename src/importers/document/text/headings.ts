// Section headings, as resumes word them.
import { distance } from "fastest-levenshtein";
import type { SectionKey } from "../../draft";
import { sectionForTitle } from "../../sectionTitles";
import { withoutLength } from "./periodInText";

export type Topic = SectionKey | "summary" | "contact" | "private" | "own";

/** Words that only qualify a heading, as in "Selected technical projects". */
const QUALIFIER =
  "selected|select|relevant|related|professional|technical|personal|academic|key|core|top|other|additional|recent|notable|major|side|my|research|industry|industrial|software|engineering|computer|programming|work|career|executive|university|school|college|independent|featured|areas?of|fieldsof|completed|spoken|foreign|soft|hard|it|tech|development|past|previous|course|team|주요|개인|팀|보유|사이드|기타|나의|사용가능|핵심|관련|참여|상세|최종|직무|주";

/** Matched without spaces, since letter spacing and small capitals add and remove them. */
const NAMES: [Topic, string][] = [
  [
    "private",
    "person(al|n?el)(details|data|information|info|particulars|dossier)|declaration|인적사항|개인정보|기본정보|병역(사항)?|가족(사항|관계)",
  ],
  [
    "work",
    "experiences?|employment(history)?|(work)?history|careers?(history)?|work|internships?(experiences?)?|positionsheld|jobs|(업무|근무|직장|실무|인턴)?경력(사항|기술서?|요약)?|(업무|직무|실무)경험|경험",
  ],
  [
    "education",
    "교육|educations?(al)?(background|history|qualifications?|details)?|academics?|academic(background|qualifications?|details|history)|qualifications?|학력(사항)?",
  ],
  [
    "projects",
    "projects?(experiences?|work|undertaken|summary|highlights|details)?|portfolio|opensource(projects|contributions?|work)?|프로젝트(경험|경력|이력)?|오픈소스(활동|기여)?",
  ],
  [
    "skills",
    "skills?(sets?|summary)?|technolog(ies|y(summary)?)|(tech)?stacks?|competenc(ies|es|e)|expertise|proficienc(ies|y)|strengths|tools|tooling|knowledge|기술(스택|역량)?|능력사항|스킬|역량|전문분야|대표보유기술",
  ],
  [
    "summary",
    "summary(ofqualifications)?|profile|about(me)?|objectives?|introduction|introduce|overview|statement|bio|(자기|간단한?|간략한)?소개(서|글)?|요약|개요|간단프로필|프로필",
  ],
  [
    "contact",
    "contacts?(me|details|information|info)?|links|socials?|findmeonline|blog(relevantlinks)?|channels?|연락처|링크",
  ],
  [
    "awards",
    "awards?|hono(u)?rs?|achievements?|accomplishments?|scholarships?|distinctions|수상(경력|내역|이력|실적)?|성과|최근성과",
  ],
  ["certificates", "certifications?|certificates?|licen[sc]es?|자격(증|사항)?"],
  ["publications", "publications?|papers|논문|저술|저서"],
  ["volunteer", "volunteer(ing|work)?(experiences?)?|community(service|involvement)|봉사(활동)?"],
  ["languages", "languages?(skills)?|(외국어|언어|어학)(능력)?"],
  ["interests", "interests?|hobbies|관심(분야|사)|취미"],
  ["references", "references?|referees?|추천사|추천인"],
  [
    "own",
    "(extra|co)-?curriculars?(activit(y|ies))?|activit(y|ies)|leadership(experiences?)?|involvement|(course)?work|courses|training|teaching(experiences?)?|research|patents|(invited)?talks|presentations?|writing|organi[sz]ations|affiliations|memberships|positions?ofresponsibilit(y|ies)|information|miscellaneous|etc|(대외|교내|외부)?활동(내역|사항)?|교육(이수|사항)|경험활동교육|발표|특허|포트폴리오",
  ],
];
const PATTERNS = NAMES.map(
  ([topic, names]) =>
    [topic, new RegExp(`^(?:${topic === "private" ? "" : QUALIFIER})*?(?:${names})$`)] as const,
);
const ONLY_QUALIFIER = new RegExp(`^(${QUALIFIER})$`);
/** These would be read as a qualifier and another topic. */
const EXCEPTIONS: [Topic, RegExp][] = [
  ["own", /^((relevant)?course|research)work$|^extraexperiences?$/],
  ["skills", /^(techexperience|programming)$/],
];
const OFTEN_MISTYPED = ["experience", "education", "projects", "achievements", "certifications"];
const MAX_LENGTH = 60;

/** The topic of a heading that is certainly one. Of "Skills & Interests", it is the first's. */
export function topicOf(text: string): Topic | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  // Other languages' headings are known less well, by a part of their one word.
  if (/^\S*[^\p{ASCII}\P{Script=Latin}]\S*$/u.test(text)) return sectionForTitle(text);
  const [first, second] = withoutLength(text)
    .toLowerCase()
    .replace(/^\d+\. |\(.*\)| [–-] .*/g, "")
    .replace(/^경험\/.*/, "활동")
    .split(/&|\band\b|[/,|+·]|및|(?<=honors)-/)
    .map((part) => part.replace(/[^\p{L}-]/gu, ""));
  const exception = EXCEPTIONS.find(([, pattern]) => pattern.test(first ?? ""))?.[0];
  if (exception) return exception;
  // In "Research and work experience" or "Training and education", the second part decides.
  const isSecond = second === "education" ? /^(certif|train)/ : ONLY_QUALIFIER;
  const part = second && isSecond.test(first ?? "") ? second : first;
  const meant =
    OFTEN_MISTYPED.find((name) => distance(name, part ?? "") === 1 && !/ed$/.test(part ?? "")) ??
    part ??
    "";
  return PATTERNS.find(([, pattern]) => pattern.test(meant))?.[0];
}

export const isKnownHeading = (text: string) => topicOf(text) !== undefined;
