// Finds the owner's name: the largest text that can be one.
import { type Line, textOf, textOfCell, wordCount } from "./lines";
import { CONTACT, isContactLabel } from "./text/contactText";
import { isKnownHeading, topicOf } from "./text/headings";
import { findPeriod } from "./text/periodInText";
import { isPlace } from "./text/places";
import { ROLE, SCHOOL } from "./text/vocabulary";

export interface FoundName {
  name: string;
  line: Line;
  /** False if it stands out neither by its size nor by a label. */
  isCertain: boolean;
}

const LABELLED =
  /^(?:(?:[Ff]ull )?(?:[Nn]ame|NAME) ?:|(?:이 ?름|성 ?명|한글)(?:\(.{1,12}?\))?(?: ?:| )) ?(?!한[자글]|영문)([가-힣]{2,4}|\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){1,3})/u;
const INTRODUCED =
  /(?:^|[\s,])([가-힣]{2,4}?) ?(?:입니다|이력서|의 이력서)|\bI(?:['’]m| am) (\p{Lu}\S+(?: \p{Lu}[^\s.,!]+)*)/u;
const SEPARATOR =
  / [|•·–—/-] |\||(?<=[가-힣]{2}) (?=.*개발자|.*엔지니어|신입|경력)|(?<=개발자|엔지니어) |(?<=^[가-힣]{2,4}) (?=[\d(남여])|, (?=\S+ )/;
const RESUME_WORD = /^(r[ée]sum[ée]|cv|curriculum vitae)( of|:)? |(['’]s)? (r[ée]sum[ée]|cv)$/i;
/** Initials in a badge, a program such as Node.js, and a Korean greeting or title. */
const NO_NAME = /^\p{Lu}{1,3}$|\.\p{Ll}|^(이 ?력 ?서|안녕)/u;
/** The name is in the first lines of a column. */
const REACH = 25;
/** In points. A name may be Baker or Jordan, but only if it is much larger than the other texts. */
const DOUBT = 9;
/** In points. A text above this size is set as a name is. */
const LARGE = 15;
/** In points, for a name that the email address spells. */
const SPELLED = 8;
const NO_SURNAME =
  /^[^김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄원천방공현함변염여추도소석선설마길연위표명반왕금옥육인맹제모탁국어은편용\P{Script=Hangul}]/u;

const isDoubtful = (text: string) =>
  ROLE.test(text) ||
  SCHOOL.test(text) ||
  isPlace(text) ||
  NO_SURNAME.test(text) ||
  /^지원/.test(text) ||
  /[가-힣]{2} [가-힣]+ [가-힣]|[가-힣]{5}/.test(text);

function nameIn(text: string): string | undefined {
  const [, korean, introduced = korean] = INTRODUCED.exec(text) ?? [];
  if (introduced && !isDoubtful(introduced)) return introduced;
  const pieces = text
    .split(SEPARATOR)
    .map((piece) => piece.replace(RESUME_WORD, "").trim())
    .filter((piece) => /^\p{L}[\p{L}\p{M}\s.,'’"“”()-]+$/u.test(piece) && wordCount(piece) <= 6)
    .filter((piece) => !(NO_NAME.test(piece) || isContactLabel(piece) || isKnownHeading(piece)));
  return pieces.find((piece) => !isDoubtful(piece)) ?? pieces[0];
}

/** Tells whether a text of a few words has one that is in the owner's email address. */
function spellingOf(lines: Line[]): (text: string) => boolean {
  const contacts = [...lines.map(textOf).join("\n").matchAll(CONTACT)];
  const email = contacts.find(({ groups }) => groups?.email)?.[0] ?? "";
  const [user = ""] = email.toLowerCase().split("@");
  return (text) =>
    /^\S+( \S+){1,3}$/.test(text) &&
    !isDoubtful(text) &&
    (text.toLowerCase().match(/\p{L}{4,}/gu) ?? []).some((word) => user.includes(word));
}

export function findName(lines: Line[]): FoundName | undefined {
  const isSpelled = spellingOf(lines);
  // A Word file's text boxes come in any order.
  const early = lines.filter(
    (line, index) =>
      lines[index - REACH]?.column !== line.column ||
      (/^[\p{L} ]+$/u.test(textOf(line)) && isSpelled(textOf(line))),
  );
  // Under the heading of the jobs, the largest text is an employer.
  const jobs = early.find((line) => topicOf(textOf(line)) === "work");
  const isUnderJobs = (line: Line) =>
    line.column === jobs?.column && early.indexOf(line) > early.indexOf(jobs);
  const candidates = early.flatMap((line) =>
    line.cells.flatMap((cell) => {
      const size = Math.max(...cell.spans.map((span) => span.size));
      // A title in another style may follow the name.
      const opening = cell.spans[0]?.text.trim() ?? "";
      const name =
        nameIn(textOfCell(cell)) ?? (size > LARGE && opening.includes(" ") && nameIn(opening));
      if (!name) return [];
      const isOwn = isSpelled(name);
      const isEntry = isUnderJobs(line) || findPeriod(textOf(line))?.isRange;
      const doubt = isDoubtful(name) || (isEntry && !isOwn) ? DOUBT : 0;
      return { name, line, size: size - doubt, score: size - doubt + (isOwn ? SPELLED : 0) };
    }),
  );
  const [best, next] = candidates.toSorted((a, b) => b.score - a.score);
  const isLarge = best !== undefined && best.size > LARGE;
  const labelled = isLarge ? undefined : early.find((line) => LABELLED.test(textOf(line)));
  const [, label] = (labelled && LABELLED.exec(textOf(labelled))) ?? [];
  if (labelled && label) return { name: label, line: labelled, isCertain: true };
  if (!best) return undefined;
  // A large name may take two lines, or stand so wide that it reads as two cells.
  const distance = next ? lines.indexOf(next.line) - lines.indexOf(best.line) : -1;
  const whole = `${best.name} ${next?.name}`;
  const isSplit =
    isLarge &&
    Math.abs(best.size - (next?.size ?? 0)) < 1 &&
    distance >= 0 &&
    distance <= 2 &&
    wordCount(whole) <= 4;
  const isCertain = isSplit || best.score > (next?.score ?? 0);
  return { name: isSplit ? whole : best.name, line: best.line, isCertain };
}
