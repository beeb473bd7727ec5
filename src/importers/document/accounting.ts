// Checks, apart from the code that reads them, that each line's words reached the resume.
import type { ResumeDraft } from "../draft";
import { plainTextOf } from "../text/lines";
import { type Line, textOf, textOfSpans } from "./lines";
import { isContactLabel } from "./text/contactText";

/** Words that a key stands for, and those of dates, which are written anew. */
const IMPLIED =
  /^(and|at|in|to|from|since|until|till|date|dates|of|out|than|less|a|c?gpa|cpi|grade|percentage|cumulative|overall|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|st|nd|rd|th|present|current(ly)?|now|ongoing|today|exp|grad|batch|all|still|working|expected|anticipated|graduat(ed|ion|ing)|class|years?|yrs?|months?|mos?|duration|company|organi[sz]ation|employer|role|position|held|passing|designation|project|job|title|institute|degree|major|총|회사명?|부서|재직기간|직[책무]|프로젝트명?|https?|www|tech|technolog(y|ies)|stack|used|tools|languages?|interests|hobbies|source|code|repo(sitory)?|live|demo|년|월|일|개월|현재|재직|재학|진행|중|기간|학점|언어|관심|분야|취미|사용|기술|스택|입니다)$/;

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .replace(/&#?\w+;|<\/?(b|em|a)\b[^>]*>|[*\\[]|\](?=\()/g, "")
    .match(/[\p{L}\p{M}]+|\d{3,}/gu) ?? [];

function countsOf({ basics, entries, customSections }: ResumeDraft): Map<string, number> {
  const custom = [...customSections.values()];
  const fields = [
    basics,
    basics.location,
    ...entries.values(),
    ...custom.map((one) => one.entries),
  ];
  const texts = [
    ...fields
      .flat()
      .flatMap((entry) => Object.values(entry ?? {}))
      .flat(),
    ...custom.flatMap(({ text }) => text.map(({ nodes }) => plainTextOf(nodes))),
  ].filter((text) => typeof text === "string");
  const counts = new Map<string, number>();
  // A link's URL may stand inside a word, as in [LangGraph](…)를.
  const all = texts.flatMap((text) => wordsOf(text.replace(/\]\(\S+?\)(?=\p{L})/gu, "")));
  for (const word of all) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/**
 * Runs `read`, and returns the lines of which it placed not every word. Contacts repeat, and a
 * link stands for its label, so for those it is enough that the resume has the word anywhere.
 */
export function unplacedBy(
  draft: ResumeDraft,
  lines: Line[],
  isContact: boolean,
  read: () => void,
): string[] {
  const before = isContact ? new Map<string, number>() : countsOf(draft);
  read();
  const after = countsOf(draft);
  function isPlaced(word: string): boolean {
    if (IMPLIED.test(word) || (/\p{L}/u.test(word) && isContactLabel(word))) return true;
    const used = (before.get(word) ?? 0) + 1;
    if (!isContact) before.set(word, used);
    return used <= (after.get(word) ?? 0);
  }
  return lines
    .filter(({ cells }) => {
      const texts = cells.map(({ spans }) =>
        textOfSpans(isContact ? spans.filter(({ link }) => !link) : spans),
      );
      return wordsOf(texts.join(" ")).filter((word) => !isPlaced(word)).length > 0;
    })
    .map(textOf);
}
