import MarkdownIt from "markdown-it";
import type { FieldMap } from "../../content/syntax/fieldMap";
import { joinFilled } from "../../model/text/joinFilled";
import { addContact, addWebsite } from "../contacts";
import type { ResumeDraft } from "../draft";
import { fromFlattened } from "../text/fromFlattened";
import { writeText } from "../text/writeText";

const { unescapeAll } = new MarkdownIt("zero").utils;

const PRIVATE_COLUMNS = [
  "Maiden Name",
  "Address",
  "Birth Date",
  "Zip Code",
  "Instant Messengers",
  "Contact Instructions",
];
const SITE_KINDS = new Map([
  ["BLOG", "Blog"],
  ["PORTFOLIO", "Portfolio"],
]);

/** Newer exports HTML-escape the summary, but no other field. */
const unescaped = (text = "") => text.replace(/&(amp|lt|gt|quot|#39);/g, (one) => unescapeAll(one));

const unbracketed = (list = "") => list.replace(/^\[|\]$/g, "");

/** Parses [PORTFOLIO:https://example.com,BLOG:https://example.org]. A URL may contain a comma. */
function addWebsites(draft: ResumeDraft, list: string | undefined): void {
  for (const site of unbracketed(list).split(/, ?(?=[A-Z_]+:|https?:\/\/)/)) {
    const [, kind = "", rest] = /^(?:([A-Z_]+):(?!\/\/))?\s*(.+)/.exec(site) ?? [];
    addWebsite(draft, /https?:\/\/.+/i.exec(site)?.[0] ?? rest, SITE_KINDS.get(kind));
  }
}

export function addProfile(draft: ResumeDraft, row: FieldMap): void {
  const [first, last] = [row.text("First Name"), row.text("Last Name")];
  // In these scripts the family name comes first, with no space after it.
  const isEastAsian = /^[\p{sc=Hangul}\p{sc=Han}]+$/u.test(`${first}${last}`);
  Object.assign(draft.basics, {
    name: isEastAsian ? `${last}${first}` : joinFilled([first, last], " "),
    label: row.text("Headline"),
    summary: writeText(fromFlattened(unescaped(row.text("Summary")))),
    location: { city: row.text("Geo Location", "Location", "Country") },
  });
  addWebsites(draft, row.text("Websites"));
  for (const username of unbracketed(row.text("Twitter Handles")).match(/[^\s,]+/g) ?? []) {
    addContact(draft, { network: "X", username });
  }
  for (const column of PRIVATE_COLUMNS) {
    if (row.skip(column)) draft.leaveOut("private", column.toLowerCase());
  }
  draft.leaveOutUnread(row, "Profile.csv");
}

export function addEmail(draft: ResumeDraft, rows: FieldMap[]): void {
  const primary = rows.find((row) => /^(yes|true)$/i.test(row.text("Primary") ?? ""));
  draft.basics.email = primary?.text("Email Address");
  const others = rows.length - (primary ? 1 : 0);
  if (others > 0) draft.leaveOut("private", "an email address that is not the primary one", others);
  if (draft.basics.email) {
    draft.advice.add("The email is the one that you sign in with, and it will be public.");
  }
}
