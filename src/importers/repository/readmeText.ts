// A README of any format, as Markdown.
import { splitFrontMatter } from "../../content/documents/frontMatter";
import { isMarkdown } from "../../content/documents/sources";
import { decodeText } from "../../content/folder/decodeText";
import { extensionOf } from "../../model/build/files";
import { PlainError } from "../../model/build/problems";
import { checkSize } from "./repository";

/** GitHub cuts a README at this size too. */
const MAX_MEGABYTES = 0.5;
/** A line, and the indented block below it. */
const RST_BLOCK = /^(\.\. .*|\S.*::)\n((?:\n*[ \t]+.*\n)*)/gm;

function fenced(text: string, language = ""): string {
  const fence = (text.match(/`{2,}/g) ?? ["``"]).sort().at(-1);
  return `\n${fence}\`${language}\n${text.replace(/^\n+|\s+$/g, "")}\n${fence}\`\n`;
}

/** The common part of reStructuredText: headings, code, pictures and links. */
function fromRst(rst: string): string {
  const underlines: string[] = [];
  return `${rst}\n`
    .replace(/^(?:([=~^*#-])\1{2,}\n)? *(\S.*)\n([=~^*#-])\3{2,} *$/gm, (_, _over, title, mark) => {
      if (!underlines.includes(mark)) underlines.push(mark);
      return `${"#".repeat(underlines.indexOf(mark) + 1)} ${title}`;
    })
    .replace(RST_BLOCK, (_, line: string, indented: string) => {
      const indent = /^[ \t]+(?=\S)/m.exec(indented)?.[0] ?? "";
      const block = indented.replace(new RegExp(`^${indent}(:[\\w-]+:.*\\n)?`, "gm"), "");
      if (!line.startsWith(".. ")) return `${line.replace(/ ::$|:$/, "")}\n${fenced(block)}`;
      const [, name, kind = "", value = ""] = /^\.\. (\|.*\| +)?([\w-]+):: *(.*)/.exec(line) ?? [];
      const [, label, url] = /^\.\. _`?([^:`]+)`?: *(\S+)/.exec(line) ?? [];
      if (label) return `\n[${label}]: ${url}\n`;
      if (/^(image|figure)$/.test(kind) && !name) return `![](${value})\n`;
      if (kind.includes("code")) return fenced(block, value);
      return /^(note|tip|warning|important)$/.test(kind) ? `${value}\n${block}` : "";
    })
    .replace(/`([^`<]+?)\s*<([^`>]+)>`__?/g, "[$1]($2)")
    .replace(/`([^`]+)`_\b/g, "[$1]")
    .replace(/^(\|[^|\n]+\|_? *)+$/gm, "");
}

function decoded(bytes: Uint8Array): string {
  try {
    return decodeText(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new PlainError("it is neither UTF-8 nor UTF-16 text");
  }
}

/** Any other format keeps its layout in a code block. Front matter is dropped. */
export function readmeText(path: string, bytes: Uint8Array, size: number): string {
  checkSize(size, MAX_MEGABYTES);
  const text = decoded(bytes);
  if (extensionOf(path) === "rst") return fromRst(text);
  if (isMarkdown(path)) return splitFrontMatter(text, () => {}).body;
  return text.trim() && fenced(text);
}
