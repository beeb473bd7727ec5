import { type DocumentNode, textContentOf } from "../../model/text/document";
import { calloutKindOf } from "./callouts";
import { findElement, type HtmlElement } from "./html/htmlTree";
import { asBlocks, isTag } from "./structure";

const CALLOUT_LINE = /^\s*\[!([\w-]+)\]([+-]?)[ \t]*/;

/** A blockquote, or a callout: `> [!tip]- Title` (GitHub, Obsidian) or `{: .prompt-tip }`. */
export function quoteOf(element: HtmlElement, blocks: DocumentNode[]): DocumentNode {
  const [first, ...rest] = blocks;
  const [opening, ...phrases] = isTag(first, "p") ? first.children : [];
  const [marker, name = "", fold] =
    (typeof opening === "string" && CALLOUT_LINE.exec(opening)) || [];
  if (marker === undefined) {
    const marked = findElement(element, ({ attributes }) => attributes["data-callout"]);
    const kind = marked?.name === "span" && calloutKindOf(marked.attributes["data-callout"] ?? "");
    const author = element.attributes["data-author"];
    const children = [...blocks, ...asBlocks(author ? [`— ${author}`] : [])];
    return kind ? { tag: "callout", kind, children } : { tag: "blockquote", children };
  }
  const line = [String(opening).slice(marker.length), ...phrases].flatMap((node): DocumentNode[] =>
    typeof node === "string" ? node.split(/(\n)/) : [node],
  );
  const end = [...line, "\n"].findIndex((node) => node === "\n" || isTag(node, "br"));
  const kind = calloutKindOf(name);
  const isTitle = line.slice(0, end).every((node) => !isTag(node, "a", "picture", "math"));
  const label = name.toLowerCase() === kind ? "" : name.replace(/^./, (one) => one.toUpperCase());
  return {
    tag: "callout",
    kind: kind ?? "note",
    title: (isTitle && textContentOf(line.slice(0, end)).trim()) || label || undefined,
    fold: fold ? (fold === "+" ? "open" : "closed") : undefined,
    children: [...asBlocks(line.slice(isTitle ? end : 0)), ...rest],
  };
}
