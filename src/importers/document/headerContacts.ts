// Takes the email address, the phone number and the links out of the lines around the name.
import { toLink } from "../../content/text/links";
import { addContact, addPhone, addWebsite } from "../contacts";
import type { ResumeDraft } from "../draft";
import { type Cell, type Span, sliceSpans, splitSpans, textOfSpans, UNREADABLE } from "./lines";
import { CONTACT } from "./text/contactText";

const NETWORKS =
  "github|linkedin|gitlab|twitter|x|discord|skype|telegram|instagram|kaggle|leetcode|medium";
const HANDLE = new RegExp(`^(${NETWORKS}) ?:(?://)? ?/?@?([\\w.-]+)$|^/?in/([\\w-]+)/?$`, "i");
const PROFILE_HOST = new RegExp(
  `\\b(${NETWORKS}|stackoverflow|facebook|youtube|google|orcid|bsky|hackerrank|codeforces|codechef)\\.(?!io)`,
  "i",
);
const SEPARATOR = /[|•·⋄◇♦●○]+| [–—/] /g;

const keyOf = (url: string) => url.toLowerCase().replace(/^(https?:\/\/)?(www\.)?|\/$/g, "");

/** Adds each contact once, however often the header has it. */
export class HeaderContacts {
  private readonly seen = new Set<string>();

  constructor(private readonly draft: ResumeDraft) {}

  private isNew(key: string): boolean {
    return !this.seen.has(key) && Boolean(this.seen.add(key));
  }

  addLink(link: string, label?: string): void {
    const { draft } = this;
    // LinkedIn's own PDF adds tracking to its links.
    const url = link.replace(/(?<=linkedin\.com\/in\/[^?]+)\?.*/, "");
    if (url.startsWith("mailto:")) draft.basics.email ??= url.replace(/^mailto:(%20)?|\?.*/g, "");
    else if (url.startsWith("tel:")) draft.basics.phone ??= url.slice("tel:".length);
    else if (!this.isNew(keyOf(url))) return;
    else if (/maps\.|\/maps\b/.test(url)) draft.leaveOut("private", "a link to a map");
    else if (PROFILE_HOST.test(url)) addContact(draft, { url });
    else addWebsite(draft, url, label);
  }

  /** Takes "GitHub: ada" and the like. */
  addHandle(text: string): boolean {
    const [, network = "LinkedIn", name, path] = HANDLE.exec(text) ?? [];
    if (name ?? path) addContact(this.draft, { network, username: name ?? path });
    return (name ?? path) !== undefined;
  }

  /** False for a second email address, which has no field. */
  private add(
    { 0: found, groups = {}, input, index }: RegExpExecArray,
    link: string | undefined,
  ): boolean {
    const { basics } = this.draft;
    if (groups.email) {
      // TeX draws an underscore as a line, so the link is the more whole of the two.
      const [printed, linked] = [found.replace(" ", ""), link?.replace(/^mailto:/, "")];
      const email = linked?.endsWith(printed) && !linked.includes(":") ? linked : printed;
      basics.email ??= email;
      return basics.email === email;
    }
    if (groups.url) {
      const isLonger = link !== undefined && keyOf(link).startsWith(keyOf(found));
      const label = /(?:^|[|•·] *)(\p{Lu}[\p{L} ]{1,20}): ?$/u.exec(input.slice(0, index))?.[1];
      this.addLink(isLonger ? link : (toLink(found) ?? found), label);
      // What is printed wins over a link that was left from a template.
      if (link && !isLonger) this.seen.add(keyOf(link));
    } else if (this.isNew(found.replace(/\D/g, ""))) {
      addPhone(this.draft, found.replace(/^\((?!.*\))/, "").replaceAll(UNREADABLE, "-"));
    }
    return true;
  }

  /** Adds the contacts that a cell prints, and returns the pieces between them. */
  take({ spans }: Cell): Span[][] {
    let masked = textOfSpans(spans);
    for (const match of masked.matchAll(CONTACT)) {
      const [start, { length }] = [match.index, match[0]];
      const link = sliceSpans(spans, start, start + length).findLast((span) => span.link)?.link;
      if (this.add(match, link))
        masked = masked.slice(0, start) + "|".repeat(length) + masked.slice(start + length);
    }
    return splitSpans(spans, SEPARATOR, masked);
  }
}
