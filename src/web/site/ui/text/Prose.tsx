import { createElement, type ElementType, Fragment, type ReactNode } from "react";
import {
  type Block,
  elementOf,
  nodesOf,
  type RichText,
  type TextElement,
  type TextNode,
} from "../../../../model/text/richText";
import { NewTabLink } from "../NewTabLink";
import marks from "../resume/marks.module.css";
import styles from "./Prose.module.css";

const CLASSES: Partial<Record<TextElement["tag"], string>> = {
  a: marks.a,
  code: marks.code,
  ol: marks.ol,
  pre: marks.pre,
};

function render(node: TextNode): ReactNode {
  if (typeof node === "string") return node;
  const { tag, attributes, children } = node;
  const dir = tag === "p" || tag === "li" ? "auto" : undefined;
  const type: ElementType = tag === "a" ? NewTabLink : tag;
  const props = { className: CLASSES[tag], dir, ...attributes };
  return createElement(type, props, ...children.map(render));
}

export function RichTextView({ text }: { text: RichText }) {
  return createElement(Fragment, null, ...nodesOf(text).map(render));
}

export function Prose({ blocks }: { blocks: Block[] }) {
  if (blocks.length === 0) return null;
  return (
    <div className={styles.prose}>
      <RichTextView text={blocks.map(elementOf)} />
    </div>
  );
}
