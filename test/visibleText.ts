import { Parser } from "htmlparser2";

const INLINE = /^(a|abbr|b|code|del|em|ins|kbd|mark|small|span|strong|sub|sup)$/;

/** What a reader sees of a page, on one line. Blocks are separated by a space. */
export function visibleText(html) {
  let [text, unseen] = ["", 0];
  const edge = (step) => (name) => {
    if (/^(script|style|head)$/.test(name)) unseen += step;
    if (!INLINE.test(name)) text += " ";
  };
  new Parser({
    onopentag: edge(1),
    onclosetag: edge(-1),
    ontext(words) {
      if (unseen === 0) text += words;
    },
  }).end(html);
  return text.replace(/\s+/g, " ").trim();
}
