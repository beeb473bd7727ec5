// Converts untrusted HTML to document nodes, keeping only allowlisted tags and attributes.
import {
  type Attributes,
  type DocumentNode,
  type Element,
  PHRASE_TAGS,
  textContentOf,
} from "../../../model/text/document";
import { isPlayable } from "../../embeds/embeds";
import { calloutKindOf } from "../callouts";
import type { WarnAt } from "../frontMatter";
import { quoteOf } from "../quotes";
import {
  asBlocks,
  asChildren,
  asFlow,
  asPhrasing,
  isTag,
  isWhitespace,
  splitOff,
  tableOf,
} from "../structure";
import { codeBlockOf, findElement, type HtmlElement, type HtmlNode } from "./htmlTree";

const TAG_ALIASES = new Map(
  Object.entries({
    ...{ strong: "b", i: "em", cite: "em", var: "em", s: "del", strike: "del", u: "ins" },
    ...{ tt: "code", samp: "code", tfoot: "tbody", rt: "small", rp: "small" },
  }),
);
const DROPPED =
  /^(script|style|template|noscript|svg|canvas|form|button|select|textarea|head|title)$/;
const EMBEDDED = /^(iframe|frame|video|audio|object|embed)$/;
const GIST_SCRIPT = /(\/\/gist\.github\.com\/[\w/-]+)\.js\b.*/;
const WRAPPERS = /^(div|section|article|aside|center|main|header|footer|nav|address)$/;
const PLAIN = /^(span|font|wbr|col|colgroup|q|time|label|big|dfn|ruby|html|body)$/;

/** An unresolved URL, which `../references.ts` resolves. */
export interface Reference {
  url: string;
  line: number;
  isWiki: boolean;
  /** An Obsidian `![[note]]` embed. */
  isEmbed: boolean;
  /** The picture that a `<video>` shows before it plays. */
  poster?: string;
}

interface SanitizeState {
  warn: WarnAt;
  references: Map<DocumentNode, Reference>;
  /** Each heading's level in the source. */
  levels: Map<DocumentNode, number>;
  isInLink: boolean;
}

function attributesOf({ name, attributes: written }: HtmlElement): Attributes | undefined {
  if (Object.keys(written).length === 0) return undefined;
  const integer = (value: string | undefined) =>
    /^\d{1,6}$/.test(value ?? "") ? Number(value) : undefined;
  const align = /center|right/.exec(written.align ?? written.style ?? "")?.[0];
  const isCell = name === "td" || name === "th";
  const all: Attributes = {
    id: /^(a|li|h\d)$/.test(name) ? (written.id ?? written.name) : undefined,
    title: name === "a" || name === "abbr" ? written.title : undefined,
    start: name === "ol" ? integer(written.start) : undefined,
    open: (name === "details" && written.open !== undefined) || undefined,
    colSpan: isCell ? integer(written.colspan) : undefined,
    rowSpan: isCell ? integer(written.rowspan) : undefined,
    "data-align": isCell ? (align as Attributes["data-align"]) : undefined,
  };
  const given = Object.entries(all).filter(([, value]) => value !== undefined && value !== "");
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

function addReference(node: DocumentNode, url: string, from: HtmlElement, state: SanitizeState) {
  const { line, attributes } = from;
  const [isWiki, isEmbed] = ["data-wiki" in attributes, "data-embed" in attributes];
  state.references.set(node, { url: url.trim(), line, isWiki, isEmbed, poster: attributes.poster });
  return [node];
}

function pictureOf(element: HtmlElement, state: SanitizeState): DocumentNode[] {
  const { src = "", alt = "", title, width: written } = element.attributes;
  const [, text = "", piped] = /^([\s\S]*?)(?:(?:^|\| ?)(\d{2,4})(?:x\d+)?)?$/.exec(alt) ?? [];
  const width = Number(/^\d+(?=(px)?$)/.exec(written || piped || "")?.[0]) || undefined;
  const picture = { src: "", alt: text.trim() || title || "" };
  return addReference({ tag: "picture", picture, width, children: [] }, src, element, state);
}

/** A video is read as `![title](URL)`. Any other iframe, player or gist links to its source. */
function embedOf(element: HtmlElement, state: SanitizeState): DocumentNode[] {
  const playable = findElement(element, ({ attributes: { src } }) => src && isPlayable(src));
  if (playable && element.name !== "audio") {
    const { title, poster, "aria-label": alt } = element.attributes;
    if (findElement(element, ({ name }) => name === "track"))
      state.warn(element.line, "<track> is left out, so the video has no captions.");
    const attributes = { src: playable.attributes.src, alt, title, poster };
    return pictureOf({ ...element, attributes }, state);
  }
  const source = findElement(element, ({ attributes }) => attributes.src ?? attributes.data);
  const { src, data } = source?.attributes ?? {};
  const url = (src ?? data ?? "").replace(/^\/\//, "https://").replace(GIST_SCRIPT, "$1");
  const isLinked = url !== "" && !state.isInLink && !/^(javascript|data|about):/i.test(url);
  state.warn(
    element.line,
    `<${element.name}> is left out${isLinked ? ", and linked instead" : ""}.`,
  );
  const link: Element = { tag: "a", children: [element.attributes.title || url] };
  return isLinked ? addReference(link, url, element, state) : [];
}

/** Turns `[x]` or `[ ]` at the start of a list item into a checkbox. */
function withTask(nodes: DocumentNode[]): DocumentNode[] {
  const [first, ...rest] = nodes;
  if (isTag(first, "p")) return [{ ...first, children: withTask(first.children) }, ...rest];
  const [marker, state] = (typeof first === "string" && /^\[([ xX])\](?: |$)/.exec(first)) || [];
  if (!marker) return nodes;
  const task: DocumentNode = { tag: "task", isDone: state !== " ", children: [] };
  return [task, String(first).slice(marker.length), ...rest];
}

function convertLeaf(element: HtmlElement, state: SanitizeState): DocumentNode[] | undefined {
  const { name, attributes, prebuilt, line } = element;
  const isDiagram = attributes.class?.split(/\s+/).includes("mermaid");
  if (prebuilt?.[0] && isDiagram) return addReference(prebuilt[0], "", element, state);
  if (prebuilt) return prebuilt;
  if ("hidden" in attributes || /display: *none/.test(attributes.style ?? "")) return [];
  const isHiddenBy = (child: HtmlNode) =>
    typeof child !== "string" && "data-hides" in child.attributes;
  if (element.children.some(isHiddenBy)) {
    state.warn(line, "This block's attributes hide it, so it is left out.");
    return [];
  }
  const image = /^(img|picture)$/.test(name) && findElement(element, (one) => one.name === "img");
  if (image) return pictureOf(image, state);
  if (name === "br" || name === "hr") return [{ tag: name, children: [] }];
  const isGist = name === "script" && GIST_SCRIPT.test(attributes.src ?? "");
  if (EMBEDDED.test(name) || isGist) return embedOf(element, state);
  if (name === "input" && attributes.type === "checkbox")
    return [{ tag: "task", isDone: "checked" in attributes, children: [] }];
  if ("data-backlink" in attributes && attributes.href?.startsWith("#") && !state.isInLink)
    return [{ tag: "backlink", href: attributes.href, children: [] }];
  if (isDiagram && element.children.every((child) => typeof child === "string")) {
    const source = textContentOf(element.children).replace(/^\n|\s+$/g, "");
    return addReference(codeBlockOf(source, "mermaid"), "", element, state);
  }
  if (name === "pre") {
    const classes = findElement(element, (one) => one.attributes.class?.includes("language-"));
    const language = /language-(\S+)/.exec(classes?.attributes.class ?? "")?.[1];
    return [codeBlockOf(textContentOf(element.children).replace(/^\n/, ""), language ?? "")];
  }
  // Drop Kramdown's `{:toc}` placeholder list. The page has its own table of contents.
  const isList = name === "ul" || name === "ol";
  if (isList && findElement(element, (one) => "data-toc" in one.attributes)) return [];
  if (!DROPPED.test(name)) return undefined;
  state.warn(line, `<${name}> is left out, with what it holds.`);
  return [];
}

function convert(node: HtmlNode, state: SanitizeState): DocumentNode[] {
  if (typeof node === "string") return [node];
  const leaf = convertLeaf(node, state);
  if (leaf) return leaf;
  const name = TAG_ALIASES.get(node.name) ?? node.name;
  const within = name === "a" ? { ...state, isInLink: true } : state;
  const inside = node.children.flatMap((child) => convert(child, within));
  const element = (tag: Element["tag"], children: DocumentNode[]): Element => {
    const attributes = attributesOf(node);
    return attributes ? { tag, attributes, children } : { tag, children };
  };
  const { href, title, "data-callout": callout = "" } = node.attributes;
  const kind = name === "aside" && calloutKindOf(callout);
  const phrase = PHRASE_TAGS.find((tag) => tag === name);

  if (name === "a" && state.isInLink) return inside;
  if (name === "a" && href !== undefined)
    return addReference(element("a", asPhrasing(inside)), href, node, state);
  if (phrase) return [element(phrase, asPhrasing(inside))];
  if (kind) return [{ tag: "callout", kind, title, children: asBlocks(inside) }];
  if ("data-footnotes" in node.attributes)
    return [{ tag: "footnotes", children: asBlocks(inside) }];
  if (/^h[1-6]$/.test(name)) {
    const heading = element("h2", asPhrasing(inside));
    state.levels.set(heading, Number(name[1]));
    return [heading];
  }
  switch (name) {
    case "p":
      return asBlocks(inside);
    case "blockquote":
      return [quoteOf(node, asBlocks(inside))];
    case "ul":
    case "ol":
      return inside.every(isWhitespace) ? [] : [element(name, asChildren(inside, "li"))];
    case "dl":
      return [element(name, asChildren(inside, "dd", "dt"))];
    case "li":
      return [element(name, withTask(asFlow(inside)))];
    case "tr":
      return [element(name, asChildren(inside, "td", "th"))];
    case "th":
      return [element(inside.every(isWhitespace) ? "td" : name, asFlow(inside))];
    case "td":
    case "dd":
      return [element(name, asFlow(inside))];
    case "dt":
    case "summary":
    case "caption":
    case "figcaption":
      return [element(name, asPhrasing(inside))];
    case "thead":
    case "tbody":
      return [element(name, inside)];
    case "table":
      return tableOf(inside);
    case "figure":
    case "details": {
      const [part, rest] = splitOff(inside, name === "figure" ? "figcaption" : "summary");
      const blocks = asBlocks(rest);
      return [element(name, name === "figure" ? [...blocks, ...part] : [...part, ...blocks])];
    }
  }
  if (WRAPPERS.test(name)) return asBlocks(inside);
  if (!PLAIN.test(name)) state.warn(node.line, `<${name}> is left out. Its text is kept.`);
  return inside;
}

export function sanitize(html: HtmlNode[], warn: WarnAt) {
  const state: SanitizeState = { warn, references: new Map(), levels: new Map(), isInLink: false };
  const nodes = asBlocks(html.flatMap((node) => convert(node, state)));
  return { nodes, references: state.references, levels: state.levels };
}
