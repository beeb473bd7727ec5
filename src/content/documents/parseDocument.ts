// The second pass: parses one file into its AST. It needs no other file, so the result is cached.

import type { Diagnostic } from "../../model/build/problems";
import { shorten } from "../../model/pages/descriptions";
import { slugOf } from "../../model/pages/slugs";
import { type Document, type DocumentNode, textContentOf } from "../../model/text/document";
import { stripComments } from "../privacy/comments";
import { UnreadableError } from "../syntax/tree";
import type { WarnAt } from "./frontMatter";
import { normalizeHeadings } from "./headings";
import { htmlTreeOf } from "./html/htmlTree";
import { type Reference, sanitize } from "./html/sanitize";
import type { DocumentSource } from "./sources";
import { isTag } from "./structure";
import { rewriteSyntax } from "./syntax/rewrite";
import type { Dialect } from "./syntax/syntax";

/** A paragraph that has only Obsidian `#tags`. */
const TAG_LINE = /^(?:#(?=\d*[\p{L}_])[\p{L}\p{N}_/-]+(?:\s+|$))+$/u;
const EXCERPT_SOURCE_LENGTH = 200;

export interface ParsedDocument extends Document {
  title: string;
  excerpt: string;
  /** The `#tags` found in the body. */
  tags: string[];
  ids: Set<string>;
  references: Map<DocumentNode, Reference>;
  problems: Diagnostic[];
}

/** Title-cases "leap-day-ferry", as Jekyll does. A name with spaces or capitals is kept. */
function titleFromName(name: string): string {
  if (!/^[\p{Ll}\p{Lo}\d_-]*\p{L}[\p{Ll}\p{Lo}\d_-]*$/u.test(name)) return name;
  return name.replace(/[-_]+/g, " ").replace(/(?<=^| )./g, (first) => first.toUpperCase());
}

function proseOf(node: DocumentNode): string {
  if (typeof node === "string") return node;
  if (isTag(node, "sup") && isTag(node.children[0], "a")) return "";
  return isTag(node, "br") ? " " : node.children.map(proseOf).join("");
}

function excerptOf(nodes: DocumentNode[]): string {
  let text = "";
  for (const node of nodes) {
    const prose = isTag(node, "p") && text.length < EXCERPT_SOURCE_LENGTH ? proseOf(node) : "";
    // A paragraph that is only a URL is an embed, and useless in an excerpt.
    if (!/^https?:\S+$/.test(prose.trim())) text += prose && ` ${prose}`;
  }
  return shorten(
    text
      .replace(/\s+/g, " ")
      .trim()
      .slice(0, 2 * EXCERPT_SOURCE_LENGTH),
  );
}

function parse({ body, fields, name }: DocumentSource, dialect: Dialect, warn: WarnAt) {
  const html = htmlTreeOf(rewriteSyntax(body, dialect, warn), dialect, warn);
  const { nodes: all, references, levels } = sanitize(html, warn);
  const [first = ""] = all;
  const heading = levels.get(first) === 1 ? proseOf(first).trim() : "";
  const title = stripComments(fields.text("title") ?? "").text || heading || titleFromName(name);
  const isTitle = (node: DocumentNode) =>
    node === first && heading && slugOf(heading) === slugOf(title);
  const tagLines = all.filter(
    (node) =>
      dialect.hasTagLines &&
      isTag(node, "p") &&
      node.children.every((child) => typeof child === "string" || isTag(child, "br")) &&
      TAG_LINE.test(proseOf(node).slice(0, 500)),
  );
  const nodes = all.filter((node) => !isTitle(node) && !tagLines.includes(node));
  const tags = tagLines.flatMap((node) => textContentOf([node]).match(/(?<=#)[^\s#]+/g) ?? []);
  const headings = normalizeHeadings(nodes, levels);
  return { nodes, ...headings, references, title, tags, excerpt: excerptOf(nodes) };
}

export function parseDocument(source: DocumentSource, dialect: Dialect): ParsedDocument {
  const problems: Diagnostic[] = [];
  const file = source.file.name;
  const warn: WarnAt = (line, message, severity) =>
    problems.push({ severity: severity ?? "warning", file, line, message });
  try {
    return { ...parse(source, dialect, warn), problems };
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    const { line, message } = error;
    const empty = parse({ ...source, body: "" }, dialect, warn);
    return { ...empty, problems: [{ severity: "error", file, line, message }] };
  }
}
