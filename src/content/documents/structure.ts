// Enforces HTML's content model. A browser would move a misplaced element while parsing, and React
// would then fail to hydrate the page.
import { BLOCK_TAGS, type DocumentNode, type Element } from "../../model/text/document";

const BLOCKS = new Set<string>([...BLOCK_TAGS, "listing", "callout", "footnotes"]);
/** Tags that are valid only inside a specific parent. */
const CHILD_TAGS = new Set("li dt dd caption thead tbody tr th td figcaption summary".split(" "));

type TagName = Element["tag"];
type TagNode = Exclude<DocumentNode, string>;

export const isWhitespace = (node: DocumentNode) => typeof node === "string" && !node.trim();
export const isTag = <Name extends TagNode["tag"]>(
  node: DocumentNode | undefined,
  ...tags: Name[]
): node is TagNode & { tag: Name } => typeof node === "object" && tags.includes(node.tag as Name);

function isBlock(node: DocumentNode): node is TagNode {
  if (typeof node === "string") return false;
  return BLOCKS.has(node.tag) || (node.tag === "math" && node.attributes?.display === "block");
}

/** For a parent that allows only phrasing content: unwraps block elements. */
export function asPhrasing(nodes: DocumentNode[]): DocumentNode[] {
  return nodes.flatMap((node): DocumentNode[] => {
    if (isTag(node, "listing")) return [{ tag: "code", children: node.children }];
    return isBlock(node) && node.tag !== "math" ? [" ", ...asPhrasing(node.children), " "] : [node];
  });
}

/** For a parent that allows flow content: unwraps stray list items, cells and captions. */
export function asFlow(nodes: DocumentNode[]): DocumentNode[] {
  return nodes.flatMap((node) =>
    typeof node === "object" && CHILD_TAGS.has(node.tag) ? asBlocks(node.children) : [node],
  );
}

/** Wraps each run of phrasing content in a paragraph. */
export function asBlocks(nodes: DocumentNode[]): DocumentNode[] {
  const blocks: DocumentNode[] = [];
  let run: DocumentNode[] = [];
  function endRun(): void {
    const isFilled = (node: DocumentNode) => !isWhitespace(node) && !isTag(node, "br");
    const children = run.slice(run.findIndex(isFilled), run.findLastIndex(isFilled) + 1);
    if (children.length > 0) blocks.push({ tag: "p", children });
    run = [];
  }
  for (const node of asFlow(nodes)) {
    if (isBlock(node)) endRun();
    (isBlock(node) ? blocks : run).push(node);
  }
  endRun();
  return blocks;
}

/** For a parent that allows only these tags: wraps any other node in the first of them. */
export function asChildren(
  nodes: DocumentNode[],
  ...[tag, ...others]: [TagName, ...TagName[]]
): Element[] {
  return nodes
    .filter((node) => !isWhitespace(node))
    .map((node) => (isTag(node, tag, ...others) ? node : { tag, children: asFlow([node]) }));
}

/** Separates the first non-empty `tag`, such as a summary or caption, from its siblings. */
export function splitOff(nodes: DocumentNode[], tag: TagName): [DocumentNode[], DocumentNode[]] {
  const part = nodes.find((node) => isTag(node, tag) && !node.children.every(isWhitespace));
  return [part ? [part] : [], nodes.filter((node) => node !== part)];
}

/** Builds a table. Content that is not in a row is moved before it. */
export function tableOf(nodes: DocumentNode[]): DocumentNode[] {
  const [caption, rest] = splitOff(nodes, "caption");
  const parts = rest.flatMap((node) => (isTag(node, "thead", "tbody") ? node.children : [node]));
  const rows = parts.filter((node) => isTag(node, "tr") && node.children.length > 0) as Element[];
  const strays = asBlocks(parts.filter((node) => !isTag(node, "tr")));
  const isEmpty = (cell: DocumentNode) => isTag(cell, "td") && cell.children.every(isWhitespace);
  const [first, ...others] = rows;
  if (!first) return strays;
  const hasHead = first.children.every((cell) => isTag(cell, "th") || isEmpty(cell));
  const head: Element[] = first.children.every(isEmpty)
    ? []
    : [{ tag: "thead", children: [first] }];
  const body: Element = { tag: "tbody", children: hasHead ? others : rows };
  return [...strays, { tag: "table", children: [...caption, ...(hasHead ? head : []), body] }];
}
