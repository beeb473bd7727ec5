// The words by which a job title, an employer, a school and a degree are told apart.
import { wordCount } from "../lines";

const anyOf = (english: string, korean: string) =>
  new RegExp(`(?<![\\p{L}])(?:${english})(?![\\p{L}])|${korean}`, "iu");

export const ROLE = anyOf(
  "(?:engineer|developer|programmer|intern|internship|manager|analyst|scientist|researcher|assistant|consultant|designer|architect|lead|leader|director|officer|specialist|administrator|admin|tutor|teacher|instructor|lecturer|professor|mentor|fellow|trainee|apprentice|associate|coordinator|technician|tester|founder|cofounder|owner|president|chair|secretary|treasurer|member|volunteer|ambassador|representative|executive|head|supervisor|advis[eo]r|contributor|maintainer|creator|author|organi[sz]er|editor|writer|grader|processor|freelancer|contractor|student|scholar|candidate|advocate|operator|captain|clerk|cashier|attendant|agent|expert|coach|trainer|strategist|worker|barista|staff|participant|investigator|generalist|evangelist|reviewer|mentee|planner|technologist|lifeguard|waiter|driver|mechanic|accountant|receptionist)s?|co-?op|c[etoif]o|vp|sde|swe|sre|sdet|ta|postdoc|devops|freelancing|quality assurance|qa|partner",
  "개발자|엔지니어|인턴|연구원|연구생|사원|주임|대리|과장|차장|부장|팀장|팀원|선임|책임|수석|매니저|리드|조교|강사|멘토|프로그래머|디자이너|기획자|대표|창업|프리랜서|아르바이트|회장|담당|개발$",
);
export const EMPLOYER = anyOf(
  "inc|llc|ltd|llp|limited|gmbh|corp|corporation|company|pvt|plc|ag|bv|group|labs?|laborator(?:y|ies)|technologies|solutions|consulting|services|studios?|bank|foundation|society|club|association|agency|cent(?:er|re)|department|ministry|hospital|games|industries|ventures|partners|freelance|self-employed",
  "㈜|\\(주\\)|주식회사|연구소|연구실|은행|전자$|코리아|랩스?$",
);
export const SCHOOL = anyOf(
  "univ(?:ersi\\p{L}+)?|üniversitesi|college|institut\\p{L}*|school|academy|polytechni\\p{L}+|politecnico|faculty|[eé]cole|escuela|hochschule|gymnasium|lyc[eé]e|vidyalaya|vidyapeeth|campus|board of|vidya|collage|i?iit|nit|mit|kaist|postech|unist|eth|epfl|uc(?:la|sd|l)?|nyu",
  "대학교|대학원|대학$|고등학교|과학기술원|아카데미|학교$",
);
export const DEGREE = anyOf(
  "[hs]\\.s\\.c|(?:bachelor|master|associate)(?:['’]?s)?|doctor(?:ate|al)?|ph\\.? ?d|[bm]\\.? ?(?:sc?|a|e|eng|tech|asc|ca|ba|cs|com|comp|se|phil|math)|diploma|degree|minor|major|certificate|exchange|undergraduate|graduate|a[- ]levels?|abitur|baccalaur\\p{L}+|licen[cs]\\p{L}+|hsc|ssc|xii|x|1[02]th|intermediate|matriculation|secondary(?! school)|high ?school(?= diploma|$)(?<=^high ?school)|plus two|(?:class|grade) \\d+\\w*|sslc|matric|f\\.?sc|a\\.?b\\.?|boot ?camp",
  "학사|석사|박사|전공|학과|학부|졸업|재학|수료|공학|계열|과정",
);
/** A word about a job or a degree that is no part of its name. */
export const NOTE =
  /^\(?((full|part)[- ]?time|contract|permanent|temporary|in progress|[\d.]+ (years?|months?)( of)?( experience)?|pursuing|최종학력|대학교? ?\(?[234]년제?\)? ?(졸업|재학)?|편입|achievements\/tasks|courses|정규직|계약직|졸업( ?예정)?|재학( ?중)?|수료|휴학|편입\/졸업)\)?$/i;

export const endsWithRole = (text: string) => ROLE.test(text.replace(/.* /, ""));

const SMALL_WORD = /^(of|and|the|for|in|at|on|to|de|la|del|du|da|di|von|für|with|by|a|an)$/;

/** The share of words that start in lower case, besides those that do so in any title. */
function lowerShare(text: string): number {
  const words = (text.match(/\p{L}[^\s/]*/gu) ?? []).filter((word) => !SMALL_WORD.test(word));
  return words.filter((word) => /^\p{Ll}+[.,;:]?$/u.test(word)).length / (words.length || 1);
}

export function isSentence(text: string): boolean {
  const words = wordCount(text);
  if (/[가-힣]/.test(text))
    return words > 11 || /(니다|[했였이한]다|[어해]요|[했였]음)[.!]?["”]?$/.test(text);
  const hasStop = /\p{Ll}{3}[.!]$/u.test(text) && !EMPLOYER.test(text.slice(-9));
  return (
    words > 24 ||
    (words > (hasStop ? 3 : 6) && lowerShare(text) > (hasStop ? 0.39 : 0.4)) ||
    (hasStop && words > 9)
  );
}

export const isList = (text: string) =>
  (text.replace(/\(.*?\)/g, "").match(/,/g)?.length ?? 0) >= 2;

/** Whether a text could be the name of an employer, a school or a role. */
export const isNameLike = (text: string) =>
  /\p{L}/u.test(text) &&
  !isSentence(text) &&
  !text.includes("://") &&
  (!/^[\p{L} /&]{2,30}: ?\S|:$/u.test(text) ||
    DEGREE.test(text.replace(/^(\S+ ?\S*).*/, "$1")) ||
    SCHOOL.test(text.replace(/^\S+ ?:.*|:.*/, ""))) &&
  (wordCount(text) < 4 || lowerShare(text) <= 0.5 || ROLE.test(text));
