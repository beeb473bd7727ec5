import type { Site } from "../../model/site/site";

/** RFC 2425 folds a line after 75 bytes. */
const MAX_LINE_BYTES = 75;

const escaped = (text: string) => text.replace(/[\\;,]/g, "\\$&").replace(/\r\n?|\n/g, "\\n");

function foldLine(line: string): string {
  const rows = [""];
  for (const letter of line) {
    const row = rows.pop() ?? "";
    const fits = Buffer.byteLength(row + letter) <= MAX_LINE_BYTES;
    rows.push(...(fits ? [row + letter] : [row, ` ${letter}`]));
  }
  return rows.join("\r\n");
}

/** The owner's card as vCard 3.0, which every address book reads. */
export function vcardOf({ owner, url }: Site): string {
  const { name, label, email, contacts } = owner;
  const links = [url, ...contacts.map(({ link }) => link)].filter((link) => link !== undefined);
  const lines = [
    "BEGIN:VCARD",
    "VERSION:3.0",
    `FN:${escaped(name)}`,
    // The family name cannot be identified reliably, so the name is not split.
    `N:;${escaped(name)};;;`,
    label && `TITLE:${escaped(label)}`,
    email && `EMAIL;TYPE=INTERNET:${escaped(email.text)}`,
    ...[...new Set(links)].map((link) =>
      link.startsWith("tel:") ? `TEL:${link.slice(4)}` : `URL:${link}`,
    ),
    "END:VCARD",
  ];
  return lines.flatMap((line) => (line ? `${foldLine(line)}\r\n` : [])).join("");
}
