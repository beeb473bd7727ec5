// An entry's head, and the fields that every kind of entry has: dates, a place, a link and text.
import { joinFilled } from "../../../model/text/joinFilled";
import type { CvItem } from "../../items";
import { paragraph, type RichLine } from "../../text/lines";
import { isSameStyle, type Line, nodesOf, spansOf, textOfCell, wordCount } from "../lines";
import { isList, isNameLike } from "../text/vocabulary";
import { type Part, partsOf } from "./parts";
import { isDated, isText, type Row } from "./rows";
import type { RawEntry } from "./splitEntries";

const MAX_HEAD_ROWS = 5;
const ALIGNED = 3;

/** Bullets keep their depth. Paragraphs beyond `edge` are bullets whose marks were pictures. */
export function richLinesOf(lines: Line[], edge = Infinity): RichLine[] {
  const lefts: number[] = [];
  return lines.map((line) => {
    if (!line.marker) lefts.length = 0;
    while ((lefts.at(-1) ?? -Infinity) > line.left + ALIGNED) lefts.pop();
    if (line.marker && line.left > (lefts.at(-1) ?? -Infinity) + ALIGNED) lefts.push(line.left);
    const marker = line.marker ?? (line.left > edge ? "-" : undefined);
    return { nodes: nodesOf(spansOf(line)), marker, depth: Math.max(0, lefts.length - 1) };
  });
}

/** The rows that may hold the entry's names: those before its text. */
export function headOf({ rows }: RawEntry): Row[] {
  const end = rows.findIndex((row, at) => (at > 0 && isText(row)) || at === MAX_HEAD_ROWS);
  if (end < 0) return rows;
  // A sentence about the employer may stand between its name and the role.
  const [head, [about, next]] = [rows.slice(0, end), rows.slice(end)];
  const isAmid = !about?.line.marker && next && isDated(next) && !isText(next);
  return isAmid && !head.some(isDated) ? [...head, next] : head;
}

/** The parts of the head, and the links of a last line that has nothing else. */
export function partsOfEntry(entry: RawEntry): Part[] {
  const [head, last] = [headOf(entry), entry.rows.at(-1)];
  const links = last && !head.includes(last) && !last.line.marker ? partsOf(last) : [];
  return [...head.flatMap(partsOf), ...(links.every(({ kind }) => kind === "link") ? links : [])];
}

/** Joins two rows that are one name in a narrow column. `areTwo` tells a role from its employer. */
export function withWholeNames(
  entry: RawEntry,
  areTwo: (one: string, other: string) => boolean,
): RawEntry {
  const head = headOf(entry);
  const at = head.findIndex((row, index) => {
    const [next, [cell, beside]] = [head[index + 1], row.cells];
    const [below, besideBelow] = next?.cells ?? [];
    if (!next || !cell || !below || beside || besideBelow || isDated(row) || isDated(next))
      return false;
    const hasOtherStyle = head.some(
      (one) => !isSameStyle(one.lead ?? spansOf(one.line)[0], row.lead),
    );
    const isTight = next.line.gap < 1.5 && isSameStyle(row.lead, next.lead) && hasOtherStyle;
    const [one, other] = [textOfCell(cell), textOfCell(below)];
    return isTight && isNameLike(`${one} ${other}`) && !areTwo(one, other);
  });
  const [row, next] = at < 0 ? [] : head.slice(at);
  if (!row?.cells[0] || !next) return entry;
  const cells = [{ ...row.cells[0], spans: spansOf({ cells: [...row.cells, ...next.cells] }) }];
  return {
    ...entry,
    rows: entry.rows.toSpliced(at, 2, { ...row, cells, line: { ...row.line, cells } }),
  };
}

function restOf({ kind, text, link }: Part): string | undefined {
  return kind === "link" ? link : kind === "score" ? `GPA ${text}` : text;
}

/** The rows that no field took anything from stay as they are. Of the others, the rest is kept. */
function textOfEntry({ rows }: RawEntry, parts: Part[], taken: Set<Part | undefined>): RichLine[] {
  const dated = rows.find(isDated);
  const [text, body]: [RichLine[], Line[]] = [[], []];
  for (const row of rows) {
    const own = parts.filter((one) => one.row === row);
    const cells = row === dated || row.place ? row.cells : row.line.cells;
    if (own.some((one) => taken.has(one))) {
      text.push(...paragraph(joinFilled(own.filter((one) => !taken.has(one)).map(restOf), " · ")));
    } else if (cells.some(textOfCell)) body.push({ ...row.line, cells, left: row.left });
  }
  const edge = body.some(({ marker }) => marker) ? Infinity : (rows[0]?.left ?? 0) + 2 * ALIGNED;
  return [...text, ...richLinesOf(body, edge)];
}

/** `used` are the parts that the entry's own fields took. */
export function commonFields(
  entry: RawEntry,
  parts: Part[],
  used: (Part | undefined)[],
  { hasScore = false, hasPlace = false } = {},
): CvItem {
  const first = (kind: Part["kind"]) => parts.find((one) => one.kind === kind);
  // Once the names are found, a few words at the right margin are a town that no list knows.
  const isTown = (one: Part) =>
    one.isAside &&
    one.kind === "name" &&
    !used.includes(one) &&
    wordCount(one.text) <= 4 &&
    !/\d/.test(one.text) &&
    !isList(one.text);
  const place = first("place") ?? (hasPlace ? parts.find(isTown) : undefined);
  const score = hasScore ? first("score") : undefined;
  const linked = parts.filter(
    (one) => one.link?.startsWith("http") && (one.kind === "link" || used.includes(one)),
  );
  const url = linked[0]?.link;
  const taken = new Set([...used, place, score, ...linked.filter(({ link }) => link === url)]);
  return {
    ...entry.rows.find(isDated)?.period,
    location: place?.text ?? entry.rows.find((row) => row.place)?.place,
    ...{ score: score?.text, url, text: textOfEntry(entry, parts, taken) },
  };
}
