// The text of one Word paragraph, with its formatting and links.
import { DomUtils } from "htmlparser2";
import { toLink } from "../../../content/text/links";
import type { Span } from "../lines";
import { childrenOf, type XmlElement } from "./wordParts";
import type { WordStyles } from "./wordStyles";

/** Deleted text, and the second copy of each text box that is there for old programs. */
export const UNREAD = /^(w:del|w:moveFrom|mc:Fallback|w:pPr|w:rPr)$/;
const CHARACTERS: Record<string, string> = {
  ...{ "w:tab": "\t", "w:ptab": "\t", "w:br": "\n", "w:cr": "\n" },
  ...{ "w:noBreakHyphen": "-", "w:sym": "•" },
};

/** Private-use characters are the bullets and icons of symbol fonts. */
const textIn = (element: XmlElement) =>
  DomUtils.textContent(element)
    .replace(/[\r\n\u00a0]/g, " ")
    .replace(/\p{Co}/gu, "•")
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize("NFKC"))
    .normalize("NFC");

/** `links` are the part's link targets, by ID. */
export function readRuns(paragraph: XmlElement, styles: WordStyles, links: Map<string, string>) {
  const found = { spans: [] as Span[], textBoxes: [] as XmlElement[], hidden: 0 };
  /** The instruction of the field that the text is in, such as a link or the page number. */
  let field = "";
  function visit(element: XmlElement, link?: string, run?: XmlElement): void {
    const { name, attribs } = element;
    if (UNREAD.test(name)) return;
    if (name === "w:txbxContent") return void found.textBoxes.push(element);
    if (name === "w:instrText") field += DomUtils.textContent(element);
    if (name === "w:fldChar" && attribs["w:fldCharType"] !== "separate") field = "";
    const text = name === "w:t" ? textIn(element) : CHARACTERS[name];
    if (text && run && !/^\s*(NUM)?PAGES?\b/.test(field)) {
      const { isHidden, ...style } = styles.ofRun(paragraph, run);
      const target = link ?? /HYPERLINK +"(.+?)"/.exec(field)?.[1];
      if (isHidden) found.hidden++;
      else found.spans.push({ ...style, text, link: target && toLink(target) });
    }
    const inner = name === "w:hyperlink" ? links.get(attribs["r:id"] ?? "") : link;
    for (const child of childrenOf(element)) visit(child, inner, name === "w:r" ? element : run);
  }
  visit(paragraph);
  return found;
}
