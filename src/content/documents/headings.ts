import Slugger from "github-slugger";
import { RESERVED_IDS } from "../../model/pages/slugs";
import {
  type ContentsEntry,
  type DocumentNode,
  type Element,
  textContentOf,
} from "../../model/text/document";
import { isTag } from "./structure";

const TAGS = ["h2", "h3", "h4", "h5", "h6"] as const;
const EXPLICIT_ID = /\s*\{#([^\s{}]+)\}\s*$/;
/** A document with fewer headings gets no table of contents. */
const MIN_CONTENTS = 3;
const MAX_CONTENTS = 60;

function takeExplicitId({ children }: Element): string | undefined {
  const last = children.at(-1);
  const id = typeof last === "string" ? EXPLICIT_ID.exec(last)?.[1] : undefined;
  if (id) children.splice(-1, 1, String(last).replace(EXPLICIT_ID, ""));
  return id;
}

/**
 * Gives each heading a GitHub-style id and renumbers levels from h2 without gaps. Mutates the
 * nodes. An id that is reserved by the page or used earlier in the document is dropped.
 */
export function normalizeHeadings(nodes: DocumentNode[], levels: Map<DocumentNode, number>) {
  const slugger = new Slugger();
  const ids = new Set<string>();
  const entries: ContentsEntry[] = [];
  let open: number[] = [];
  for (const id of RESERVED_IDS) slugger.slug(id);
  const isFree = (id: string) => !ids.has(id) && !RESERVED_IDS.includes(id) && !/\s/.test(id);

  function visit(node: DocumentNode): void {
    if (typeof node === "string" || isTag(node, "listing", "math")) return;
    const element = node as Element;
    const level = levels.get(node);
    let id = (level && takeExplicitId(element)) || element.attributes?.id;
    if (id && !isFree(id)) id = undefined;
    const text = level ? textContentOf(node.children).replace(/\s+/g, " ").trim() : "";
    if (level && !text) element.tag = "p";
    if (level && text) {
      while (!id || !isFree(id)) id = slugger.slug(text) || slugger.slug("section");
      open = [...open.filter((above) => above < level), level];
      element.tag = TAGS[open.length - 1] ?? "h6";
      if (open.length <= 2) entries.push({ id, text, isNested: open.length === 2 || undefined });
    }
    if (id) ids.add(id);
    if (id || element.attributes?.id) element.attributes = { ...element.attributes, id };
    node.children.forEach(visit);
  }
  nodes.forEach(visit);

  const listed = entries.length > MAX_CONTENTS ? entries.filter((one) => !one.isNested) : entries;
  return { ids, contents: listed.length < MIN_CONTENTS ? [] : listed.slice(0, MAX_CONTENTS) };
}
