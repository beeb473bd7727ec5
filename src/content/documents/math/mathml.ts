import { parseDocument } from "htmlparser2";
import temml from "temml";
import { type DocumentNode, MATH_TAGS, type MathElement } from "../../../model/text/document";

const MAX_LENGTH = 10_000;
const ATTRIBUTES = new Set(
  `accent accentunder columnalign columnspan depth display displaystyle fence form height largeop
  linethickness lspace mathbackground mathcolor mathsize mathvariant maxsize minsize movablelimits
  notation rowspan rspace scriptlevel separator stretchy symmetric voffset width`.split(/\s+/),
);
/** Temml classes and inline styles to keep as `data-look`. The CSP forbids style attributes. */
const STYLE_HINTS = /\btml-(?:left|right|jot)\b|\bborder(?:-(?:top|right|bottom|left))?(?=:)/g;
const COLOR = /(?:^|;)color:(#[\da-f]+|[a-z]+);/i;

type MarkupNode = ReturnType<typeof parseDocument>["children"][number];

function nodesOf(node: MarkupNode): DocumentNode[] {
  if (node.type === "text") return [node.data];
  if (!("attribs" in node)) return [];
  const { class: classes = "", style = "", ...others } = node.attribs;
  const styleHints = `${classes} ${style}`.match(STYLE_HINTS)?.join(" ").replaceAll("tml-", "");
  const color = COLOR.exec(style)?.[1];
  const entries = [
    ...Object.entries(others).filter(([name]) => ATTRIBUTES.has(name)),
    ...(styleHints ? [["data-look", styleHints]] : []),
    ...(color && color !== "undefined" ? [["mathcolor", color]] : []),
  ];
  const element: MathElement = {
    tag: MATH_TAGS.find((tag) => tag === node.name) ?? "mrow",
    attributes: entries.length > 0 ? Object.fromEntries(entries) : undefined,
    children: node.children.flatMap(nodesOf),
  };
  return [element];
}

function render(tex: string, isBlock: boolean, macros: object): DocumentNode[] {
  if (tex.length > MAX_LENGTH) throw new Error("it has more than 10,000 characters");
  const displayMode = isBlock || /\\begin\{(align|equation|gather|multline)|\\tag\b/.test(tex);
  const markup = temml.renderToString(tex, { displayMode, throwOnError: true, macros });
  return parseDocument(markup, { xmlMode: true }).children.flatMap(nodesOf);
}

/** Removes the extra backslashes that authors added to get TeX through a Markdown parser. */
const unescaped = (tex: string) =>
  tex.replace(/(\\text\w*\{[^{}]*\})|\\(\\\\)\\?(?=\s|$)|\\(\\[{}|,;!%#&]|[_*])/g, "$1$2$3");

/** Throws on invalid TeX. `macros` accumulates the document's macro definitions. */
export function mathOf(
  tex: string,
  isBlock: boolean,
  macros: object,
  isEscaped = false,
): DocumentNode[] {
  const [likely, other] = isEscaped ? [unescaped(tex), tex] : [tex, unescaped(tex)];
  try {
    return render(likely, isBlock, macros);
  } catch (error) {
    if (other === likely) throw error;
    return render(other, isBlock, macros);
  }
}
