import type { Token } from "markdown-it";
import type { TextAttributes, TextElement, TextNode } from "../../model/text/richText";

/** Maps markdown-it's tags to rich text tags. An unlisted tag keeps only its text. */
const TAGS: Record<string, TextElement["tag"]> = {
  a: "a",
  b: "b",
  strong: "b",
  em: "em",
  code: "code",
  br: "br",
};

function attributesOf(token: Token): TextAttributes | undefined {
  if (token.tag !== "a") return undefined;
  const title = token.attrGet("title");
  return {
    href: String(token.attrGet("href")),
    ...(title && { title: String(title) }),
    ...(token.info === "auto" && { translate: "no" }),
  };
}

function append({ children }: Pick<TextElement, "children">, node: TextNode): void {
  const last = children.at(-1);
  if (typeof node === "string" && typeof last === "string") children.splice(-1, 1, last + node);
  else if (node !== "") children.push(node);
}

/** Builds a tree from markdown-it's flat token list. */
export function textNodesOf(tokens: Token[]): TextNode[] {
  const root = { children: [] };
  const open: { children: TextNode[]; marks: string[] }[] = [];
  for (const token of tokens) {
    const parent = open.at(-1) ?? { ...root, marks: [] as string[] };
    const tag = TAGS[token.tag];
    if (token.nesting === -1) open.pop();
    // Bold inside bold adds nothing, and leaving it out bounds the depth.
    else if (!tag || parent.marks.includes(tag)) {
      append(parent, token.content);
      if (token.nesting === 1) open.push(parent);
    } else {
      const attributes = attributesOf(token);
      const children = token.content ? [token.content] : [];
      append(parent, { tag, ...(attributes && { attributes }), children });
      if (token.nesting === 1) open.push({ children, marks: [...parent.marks, tag] });
    }
  }
  return root.children;
}
