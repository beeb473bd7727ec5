// Reads the lines around the name, and a section of contacts.
import type { ResumeDraft } from "../draft";
import { addToSummary } from "../sectionTitles";
import { HeaderContacts } from "./headerContacts";
import { type Line, nodesOf, type Span, spansOf, textOf, textOfSpans, wordCount } from "./lines";
import { CONTACT, isContactLabel, printsContact } from "./text/contactText";
import { isPlace } from "./text/places";
import { isSentence, ROLE } from "./text/vocabulary";

const EDGES = /^[^\p{L}\d(@]+|[\s,;:–—-]+$/gu;
const TOWN_LIKE = /^\p{Lu}[\p{L}.'-]+(,? \p{Lu}[\p{L}.'-]*)*$/u;
/** LinkedIn allows a long headline. */
const MAX_HEADLINE_WORDS = 22;

export class HeaderReader {
  private readonly contacts: HeaderContacts;
  /** A line that may be the town, unless one that surely is comes later. */
  private town?: string;

  constructor(private readonly draft: ResumeDraft) {
    this.contacts = new HeaderContacts(draft);
  }

  /** The text of a piece that no field takes. */
  private restOf(spans: Span[], distance: number): string | [] {
    const { basics } = this.draft;
    const name = basics.name ?? "";
    const piece = textOfSpans(spans).replace(name, "").replace(/\s+/g, " ").replace(EDGES, "");
    const place = piece.replace(/^location ?: ?/i, "");
    if (isPlace(place)) {
      // The town under the name is chosen, where another may be the rest of an address.
      if (!basics.location || distance <= 2) basics.location = { city: place };
      return [];
    }
    const isLinked = spans.some(
      ({ link, text }) => link?.startsWith("http") && /\p{L}/u.test(text),
    );
    const isSpent =
      isContactLabel(piece) || (isLinked && !ROLE.test(piece)) || name.includes(piece);
    return isSpent || this.contacts.addHandle(piece) || /\S@/.test(piece) ? [] : piece;
  }

  /** `distance` is how many lines below the name it is. */
  private readLine(line: Line, distance: number): void {
    const [{ basics }, text] = [this.draft, textOf(line)];
    const hasContact = printsContact(text);
    const isLong =
      wordCount(text) > (distance === 1 ? MAX_HEADLINE_WORDS : 4) || /니다\.?$/.test(text);
    if (isLong && isSentence(text) && !hasContact && !text.includes(" | ") && distance !== 0) {
      addToSummary(this.draft, [{ nodes: nodesOf(spansOf(line)), depth: 0 }]);
      return;
    }
    const pieces = line.cells.flatMap((cell) => this.contacts.take(cell));
    const rest = pieces.flatMap((spans) => this.restOf(spans, distance));
    for (const { link, text } of spansOf(line)) {
      const label = isContactLabel(text) ? /\p{L}.*\p{L}/u.exec(text)?.[0] : undefined;
      if (link) this.contacts.addLink(link, label);
    }
    const words =
      rest.length === pieces.length && distance !== 0 && line.cells.length === 1
        ? text
        : rest.join(" | ");
    const isUnderName =
      distance === 1 && /[\p{Lu}가-힣]/u.test(words) && (!hasContact || line.cells.length > 1);
    const isRole = ROLE.test(words) && Math.abs(distance) <= 3;
    const mayBeTown =
      rest.length === 1 &&
      TOWN_LIKE.test(words) &&
      (words.includes(",") || distance === 2 || hasContact);
    if (!basics.label && (isUnderName || isRole)) basics.label = words;
    else if (mayBeTown && !words.split(/[ ,]+/).some((word) => basics.name?.includes(word)))
      this.town ??= words;
  }

  read(lines: Line[]): void {
    const { basics } = this.draft;
    const words = basics.name?.split(" ").filter((word) => word.length > 1) ?? [];
    const isName = (line: Line) =>
      words.some((word) =>
        textOf(line)
          .replace(CONTACT, "")
          .split(/[ ,]|입니다/)
          .includes(word),
      );
    const nameAt = lines.slice(0, 3).findLastIndex(isName);
    for (const [index, line] of lines.entries())
      this.readLine(line, nameAt < 0 ? Infinity : index - nameAt);
    if (basics.location || !this.town) return;
    basics.location = { city: this.town };
    this.draft.guess(basics, `that "${this.town}" is where you live`);
  }
}
