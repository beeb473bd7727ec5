import { textOfLine } from "../../model/embeds/screen";
import { type DocumentNode, textContentOf } from "../../model/text/document";

const BLOCKS = new Set([
  ...["p", "ul", "ol", "li", "dl", "dt", "dd", "hr", "blockquote", "listing", "callout"],
  ...["table", "caption", "thead", "tbody", "tr", "figure", "figcaption", "details", "summary"],
  ...["footnotes", "h2", "h3", "h4", "h5", "h6"],
]);

const isBlock = (node: Exclude<DocumentNode, string>) =>
  node.tag === "embed" ? node.embed.kind === "diagram" : BLOCKS.has(node.tag);

function phraseOf(node: DocumentNode): string {
  if (typeof node === "string") return node.replace(/\s{2,}|[^\S ]/g, " ");
  if (node.tag === "br") return "\n";
  if (node.tag === "picture") return node.picture.alt && `[${node.picture.alt}]`;
  if (node.tag === "embed") {
    const { embed } = node;
    const screen =
      embed.kind === "recording" ? embed.lastScreen?.map(textOfLine).filter(Boolean) : undefined;
    return [embed.title && `[${embed.title}]`, ...(screen ?? [])].join("\n").trim();
  }
  if (node.tag === "task") return node.isDone ? "[x] " : "[ ] ";
  return node.children.map(phraseOf).join("");
}

/** Each block's lines. A run of text between blocks is a block too. */
function blocksIn(nodes: DocumentNode[]): string[][] {
  const blocks: string[][] = [];
  let run = "";
  const endRun = () => {
    if (run.trim()) blocks.push(run.split("\n").map((line) => line.trim()));
    run = "";
  };
  for (const node of nodes) {
    if (typeof node !== "string" && isBlock(node)) {
      endRun();
      blocks.push(linesOfBlock(node));
    } else {
      run += phraseOf(node);
    }
  }
  endRun();
  return blocks.filter((lines) => lines.length > 0);
}

function linesOfBlock(node: Exclude<DocumentNode, string>): string[] {
  const { tag, children } = node;
  if (tag === "listing") return textContentOf(children).trimEnd().split("\n");
  if (tag === "tr")
    return [
      children
        .map((cell) => phraseOf(cell).trim())
        .filter(Boolean)
        .join(" | "),
    ];
  const lines = blocksIn(children).flat();
  if (tag === "li") return lines.map((line, index) => (index === 0 ? "- " : "  ") + line);
  if (tag === "callout" && node.title) lines.unshift(node.title);
  if (tag === "blockquote" || tag === "callout") return lines.map((line) => `> ${line}`);
  const level = /^h(\d)$/.exec(tag)?.[1];
  return level ? [`${"#".repeat(Number(level))} ${lines.join(" ")}`] : lines;
}

/** A document as plain text for the terminal: a line per paragraph, a blank line between blocks. */
export function plainLines(nodes: DocumentNode[]): string[] {
  return blocksIn(nodes).flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}
