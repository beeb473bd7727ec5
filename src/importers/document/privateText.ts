// Takes street addresses, birth dates and the like out of a section's lines, before they are read.
import type { ResumeDraft } from "../draft";
import { type Cell, type Line, sliceSpans, textOf, textOfCell, textOfSpans } from "./lines";
import { CONTACT, printsContact } from "./text/contactText";
import type { Topic } from "./text/headings";
import { isPlace } from "./text/places";
import {
  AMONG_CONTACTS,
  ANYWHERE,
  BARE_DATE,
  BIRTH,
  FULL_DATE,
  kindOfLabel,
  POSTCODE,
  STREET,
  STREET_WORD,
} from "./text/privatePatterns";
import { isSentence, ROLE, SCHOOL } from "./text/vocabulary";

const HANDLE = /^(.*:(\/\/)? ?)?[^\s,]*\p{L}{3}[^\s,]*$/u;
const NUMBER_AT_EDGE = /^#?\d[\d/-]*[a-z]?,|,.*\b\d{5,6}\.?$/i;

function replaced(cell: Cell, { 0: found, index }: RegExpExecArray, text: string): Cell {
  const [{ spans }, end] = [cell, index + found.length];
  const kept = sliceSpans(spans, index, index + 1).map((span) => ({
    ...span,
    text,
    link: undefined,
  }));
  return { ...cell, spans: [...sliceSpans(spans, 0, index), ...kept, ...sliceSpans(spans, end)] };
}

/** The town at the end of an address, which a resume may show. */
function townOf(address: string): string {
  const pieces = address.replace(POSTCODE, "").split(/, ?/);
  const tails = [2, 1].map((count) => pieces.slice(-count).join(", ").trim());
  return tails.find((tail) => isPlace(tail) && !STREET_WORD.test(tail)) ?? "";
}

/** Among the contacts, a number that is in no contact may be an address or a birth date. */
function kindOfPiece(piece: string, isHeadline: boolean): string | undefined {
  if (BARE_DATE.test(piece)) return BIRTH;
  const hasNumber = /\d/.test(piece);
  const isTown = isPlace(piece) && !hasNumber;
  // An address in lower case looks like a sentence.
  const isProse = isSentence(piece) && !NUMBER_AT_EDGE.test(piece);
  if (isProse || isTown || (ROLE.test(piece) && !piece.includes(","))) return undefined;
  if (STREET_WORD.test(piece) && (hasNumber || /[, ]/.test(piece))) return STREET;
  const isName = HANDLE.test(piece) || ((isHeadline || SCHOOL.test(piece)) && !piece.includes(","));
  if (!hasNumber || isName) return undefined;
  const town = townOf(piece);
  if (town) return /\p{L}{2}/u.test(piece.replace(town, "")) ? STREET : "a postcode";
  return "a line with a number, which may be an address";
}

function redacted(draft: ResumeDraft, given: Cell, isContact: boolean): Cell {
  let cell = given;
  for (const [kind, pattern] of isContact ? [...AMONG_CONTACTS, ...ANYWHERE] : ANYWHERE) {
    for (const match of [...textOfSpans(cell.spans).matchAll(pattern)].reverse()) {
      draft.leaveOut("private", kind);
      cell = replaced(cell, match, kind === STREET && isContact ? townOf(match[0]) : "");
    }
  }
  if (!isContact) return cell;
  const masked = textOfSpans(cell.spans).replace(CONTACT, (found) => "|".repeat(found.length));
  for (const match of [...masked.matchAll(/[^|•·⋄◇♦●○]+/g)].reverse()) {
    const piece = match[0].replace(/^[\s,;:–—-]+|[\s,;:–—-]+$/g, "");
    const kind = kindOfPiece(piece, ROLE.test(masked));
    if (!kind) continue;
    draft.leaveOut("private", kind);
    cell = replaced(cell, match, ` ${townOf(piece)} `);
  }
  return cell;
}

/** Whether the line is a row of a form, such as "Nationality: Irish". */
export function hasPrivateLabel(line: Line): boolean {
  const text = textOf(line);
  if (line.cells.some((cell) => kindOfLabel(textOfCell(cell)))) return true;
  return !isSentence(text) && AMONG_CONTACTS.some(([, label]) => text.search(label) === 0);
}

/** A date, a postcode or an address with no label. In Korean, "road" also ends many other words. */
const isBareDetail = (text: string) =>
  FULL_DATE.test(text) ||
  /^\d{5,6}$/.test(text) ||
  (/,.*,/.test(text) &&
    /\d/.test(text) &&
    !/[가-힣]/.test(text) &&
    kindOfPiece(text, false) === STREET);

/** The lines for the stricter rules: the contacts, and those from a detail to the next sentence. */
function detailLines(lines: Line[], topic: Topic): Line[] {
  if (topic === "contact") return lines;
  if (!/^(summary|own|skills|languages|interests)$/.test(topic)) return [];
  let isOpen = false;
  return lines.filter((line) => {
    const text = textOf(line);
    const opens =
      hasPrivateLabel(line) || (topic === "summary" && !line.marker && isBareDetail(text));
    isOpen = opens || (isOpen && !isSentence(text));
    return isOpen;
  });
}

/** The lines that continue an address from the line above, and have no sign of one but a comma. */
function continuedAddresses(lines: Line[]): Set<Line> {
  const continued = new Set<Line>();
  let isOpen = false;
  for (const line of lines) {
    const text = textOf(line);
    const isPlain = !printsContact(text) && !ROLE.test(text) && !SCHOOL.test(text);
    const kind = isPlain ? kindOfPiece(text, false) : undefined;
    const isMore = /^[^:|]*,[^:|]*$/.test(text) && !isSentence(text) && !isPlace(text);
    if (isOpen && isPlain && isMore && !kind) continued.add(line);
    isOpen = continued.has(line) || (kind !== undefined && kind !== BIRTH);
  }
  return continued;
}

export function withoutPrivateText(draft: ResumeDraft, lines: Line[], topic: Topic): Line[] {
  const strict = detailLines(lines, topic);
  const continued = continuedAddresses(strict);
  // In a table, a label's value is the next cell with more than a colon. One with a tick box has
  // another choice after it.
  let isValueNext = false;
  return lines.flatMap((line) => {
    if (continued.has(line)) {
      draft.leaveOut("private", STREET);
      return [];
    }
    const isContact = strict.includes(line);
    const cells = line.cells.flatMap((cell) => {
      const text = textOfCell(cell);
      const kind = kindOfLabel(text, isContact);
      if (kind) draft.leaveOut("private", kind);
      const isDropped = isValueNext || kind !== undefined;
      isValueNext = kind !== undefined || (isValueNext && /[□■☐☑]|^[:：–-]*$/.test(text));
      return isDropped ? [] : redacted(draft, cell, isContact);
    });
    const filled = cells.filter((cell) => textOfCell(cell) || cell.spans.some(({ link }) => link));
    return filled[0] ? { ...line, cells: filled } : [];
  });
}
