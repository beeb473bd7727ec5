// Markdown elements and the owner's raw HTML interleave, so both go through one HTML parser.
import { Parser } from "htmlparser2";
import type { Token } from "markdown-it";
import { messageOf } from "../../../model/build/problems";
import type { DocumentNode } from "../../../model/text/document";
import { escapeHtml } from "../../../model/text/escape";
import { UnreadableError } from "../../syntax/tree";
import type { WarnAt } from "../frontMatter";
import { highlight } from "../highlight";
import { mathOf } from "../math/mathml";
import { tokensOf } from "../parser";
import { isTag } from "../structure";
import type { Rewritten } from "../syntax/rewrite";
import type { Dialect } from "../syntax/syntax";

const MAX_NESTING = 40;
const MAX_FOOTNOTE_WARNINGS = 50;
const MAX_ELEMENTS = 50_000;
/** Any other tag with no closing tag is treated as text, as in "a List<String>". */
const NEEDS_NO_CLOSING_TAG = /^(br|hr|img|wbr|input|source|embed|col|p|li|dt|dd|tr|td|th)$/;
const CLEARLY_HTML = /^<(a (id|name)=|(span|font|div) [\w-]+=|\w+ [^>]*(hidden|display: *none))/i;
const SLOT = "hompy-slot";

/** An unsanitized element, which is not safe to render. */
export interface HtmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: HtmlNode[];
  line: number;
  /** Finished nodes for a code block or maths, which bypass the sanitizer. */
  prebuilt?: DocumentNode[];
}
export type HtmlNode = string | HtmlElement;

export function findElement(
  node: HtmlNode,
  test: (one: HtmlElement) => unknown,
): HtmlElement | undefined {
  if (typeof node === "string") return undefined;
  return test(node) ? node : node.children.map((child) => findElement(child, test)).find(Boolean);
}

export function codeBlockOf(code: string, info: string): DocumentNode {
  const [, language = "", file] = /^\{?\.?([\w+#-]*)(?::(\S+))?/.exec(info.trim()) ?? [];
  const label = /\b(?:title|file(?:name)?)=["']([^"']+)/.exec(info)?.[1] ?? file ?? language;
  const children = highlight(code.replace(/\n$/, ""), language.toLowerCase());
  return { tag: "listing", label: label || undefined, children };
}

function footnoteHtml({ type, meta }: Token): string {
  const { id = 0, subId = 0 } = (meta ?? {}) as { id?: number; subId?: number };
  const [number, reference] = [id + 1, `fnref:${id + 1}${subId > 0 ? `:${subId}` : ""}`];
  const html: Record<string, string> = {
    footnote_ref: `<sup><a id="${reference}" href="#fn:${number}">[${number}]</a></sup>`,
    footnote_block_open: "<section data-footnotes><ol>",
    footnote_block_close: "</ol></section>",
    footnote_open: `<li id="fn:${number}">`,
    footnote_close: "</li>",
    footnote_anchor: `<a data-backlink href="#${reference}"></a>`,
  };
  return html[type] ?? "";
}

function tagHtml({ tag, nesting, attrs, hidden }: Token): string {
  if (hidden || !tag) return "";
  const attributes = (attrs ?? []).map(([name, value]) => ` ${name}="${escapeHtml(`${value}`)}"`);
  return nesting === -1 ? `</${tag}>` : `<${tag}${attributes.join("")}>`;
}

/** The names of all closing tags in the document, ignoring those in backticks. */
function closedTags(tokens: Token[]): Set<string> {
  const html = tokens
    .flatMap((token) => token.children ?? token)
    .filter(({ type }) => type.startsWith("html_") || type === "code_block");
  return new Set(
    html.flatMap(({ content }) => content.toLowerCase().match(/(?<=<\/)[\w-]+/g) ?? []),
  );
}

export function htmlTreeOf({ markdown, lineOf }: Rewritten, dialect: Dialect, warn: WarnAt) {
  const { tokens, unusedFootnotes } = tokensOf(markdown, dialect);
  const root: HtmlElement = { name: "", attributes: {}, children: [], line: 1 };
  const open = [root];
  const slots: DocumentNode[][] = [];
  const macros = {};
  let [index, elements] = [0, 0];
  let lastPrebuilt: DocumentNode | undefined;
  let closed: Set<string> | undefined;

  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const line = lineOf(index);
        if (open.length > MAX_NESTING) {
          const hint = "Flatten it, or look for a tag that is never closed.";
          throw new UnreadableError(`This is nested more than ${MAX_NESTING} deep. ${hint}`, line);
        }
        if (++elements > MAX_ELEMENTS) {
          const limit = MAX_ELEMENTS.toLocaleString("en");
          throw new UnreadableError(`This has more than ${limit} elements. Split it.`, line);
        }
        const prebuilt = name === SLOT ? slots.pop() : undefined;
        // In Kramdown, `{: file="…" }` on the line after a code block gives its label.
        if (isTag(lastPrebuilt, "listing") && attributes["data-file"])
          lastPrebuilt.label = attributes["data-file"];
        lastPrebuilt = prebuilt?.[0] ?? lastPrebuilt;
        const element = { name, attributes, children: [], line, prebuilt };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      onclosetag: () => open.length > 1 && open.pop(),
      ontext(text) {
        const { children } = open.at(-1) ?? root;
        const last = children.at(-1);
        if (typeof last === "string") children[children.length - 1] = last + text;
        else children.push(text);
      },
    },
    { recognizeSelfClosing: true },
  );

  function slot(nodes: DocumentNode[], attributes = ""): string {
    slots.splice(0, 1, nodes);
    return `<${SLOT}${attributes}></${SLOT}>`;
  }

  function math(tex: string, isBlock: boolean): string {
    try {
      return slot(mathOf(tex, isBlock, macros, dialect.hasEscapedMaths));
    } catch (error) {
      const cause = messageOf(error)
        .trim()
        .split(/ at position| at end|\n/)[0];
      warn(lineOf(index), `This maths cannot be read (${cause}), so it is shown as written.`);
      return isBlock ? slot([codeBlockOf(tex.trim(), "tex")]) : `<code>${escapeHtml(tex)}</code>`;
    }
  }

  function isText(html: string): boolean {
    // A browser would hide "<?php … ?>" and "<!ENTITY …>", which a write-up means to show.
    if (/^<(\?|!(?!--))/.test(html)) return true;
    const name = /^<([\w-]+)/.exec(html)?.[1]?.toLowerCase();
    if (!name || NEEDS_NO_CLOSING_TAG.test(name) || html.endsWith("/>") || CLEARLY_HTML.test(html))
      return false;
    closed ??= closedTags(tokens);
    return !closed.has(name);
  }

  function htmlOf(token: Token): string {
    const { type, content, info } = token;
    if (type === "text" || type === "emoji") return escapeHtml(content);
    if (type === "softbreak") return dialect.hasLineBreaks ? "<br>" : "\n";
    if (type === "wiki") return content;
    if (type === "html_inline") return isText(content) ? escapeHtml(content) : content;
    if (type === "code_inline") return `<code>${escapeHtml(content)}</code>`;
    if (type === "math" || info === "math") return math(content, token.block);
    if (type === "fence" || type === "code_block") {
      const isDiagram = /^\{?\.?mermaid(?![\w-])/i.test(info.trim());
      return slot([codeBlockOf(content, info)], isDiagram ? ' class="mermaid"' : "");
    }
    if (type === "image")
      token.attrSet("alt", (token.children ?? []).map((one) => one.content).join(""));
    return type.startsWith("footnote") ? footnoteHtml(token) : tagHtml(token);
  }

  function write(token: Token): void {
    index = token.map?.[0] ?? index;
    if (token.type === "inline") {
      token.children?.forEach(write);
    } else if (token.type === "html_block") {
      const isPlain =
        !dialect.isHtml &&
        isText(token.content.trim()) &&
        !/^\s*<(div|center)/i.test(token.content);
      for (const line of token.content.split(/(?<=\n)/)) {
        parser.write(isPlain ? escapeHtml(line) : line);
        index++;
      }
    } else {
      parser.write(htmlOf(token));
      if (token.type.endsWith("break")) index++;
    }
  }
  tokens.forEach(write);
  parser.end();
  for (const label of unusedFootnotes.slice(0, MAX_FOOTNOTE_WARNINGS)) {
    const before = markdown.slice(0, markdown.indexOf(`[^${label}]:`)).split("\n").length - 1;
    warn(lineOf(before), `Nothing refers to the footnote [^${label}], so it is left out.`);
  }
  return root.children;
}
