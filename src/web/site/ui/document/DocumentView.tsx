import { createElement, type ReactNode } from "react";
import type {
  Component,
  DocumentNode,
  Element,
  MathElement,
} from "../../../../model/text/document";
import { useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import edges from "../edges.module.css";
import { Glyph, type Shape } from "../Glyph";
import { UP } from "../glyphs";
import { NewTabLink } from "../NewTabLink";
import { FULL_WIDTH, SizedPicture } from "../pictures/SizedPicture";
import { Callout } from "./Callout";
import styles from "./Document.module.css";
import { Listing } from "./Listing";
import "./maths.css";

const ANCHOR: Shape = {
  name: "anchor",
  path: "M5 2h2v3h2V2h2v3h3v2h-3v2h3v2h-3v3H9v-3H7v3H5v-3H2V9h3V7H2V5h3zm2 5v2h2V7z",
};
/** Keys must reach what scrolls sideways. */
const SCROLLS = { className: `${styles.scrolls} ${edges.right}`, tabIndex: 0 };

type Of<Tag extends Component["tag"]> = Extract<Component, { tag: Tag }>;

/** A picture leads to its largest copy, unless it is in a link already. */
function Figure({ node, isInLink }: { node: Of<"picture">; isInLink: boolean }) {
  const { fullSize } = useWords("lists");
  const { picture, width } = node;
  if (!picture.src) return picture.alt;
  const named = { ...picture, alt: picture.alt || (isInLink ? fullSize : "") };
  const shown = (
    <SizedPicture
      picture={named}
      shown={FULL_WIDTH}
      width={width}
      fallback={named.alt}
      className={styles.picture}
    />
  );
  if (isInLink || !picture.smaller?.length) return shown;
  return (
    <NewTabLink href={picture.src} aria-label={picture.alt ? undefined : fullSize}>
      {shown}
    </NewTabLink>
  );
}

function Anchor({ id }: { id?: string }) {
  return (
    <a href={`#${id}`} className={styles.anchor} aria-label={useWords("documents").linkToSection}>
      <Glyph shape={ANCHOR} />
    </a>
  );
}

function Backlink({ href }: { href: string }) {
  return (
    <a href={href} className={styles.backlink} aria-label={useWords("documents").backToText}>
      <Glyph shape={UP} />
    </a>
  );
}

function Task({ isDone }: { isDone: boolean }) {
  const { taskDone, taskOpen } = useWords("documents");
  const label = isDone ? taskDone : taskOpen;
  return (
    <span role="img" aria-label={label} className={styles.task} data-done={isDone || undefined} />
  );
}

function Footnotes({ children }: { children: ReactNode }) {
  return (
    <section className={styles.footnotes} aria-label={useWords("documents").footnotes}>
      {children}
    </section>
  );
}

function renderElement({ tag, attributes }: Element | MathElement, inside: ReactNode[]): ReactNode {
  const href = attributes?.href;
  if (href && !href.startsWith("#"))
    return createElement(NewTabLink, { ...attributes, href }, ...inside);
  const isHeading = /^h\d/.test(tag);
  const dir = isHeading || tag === "p" || tag === "li" ? "auto" : undefined;
  const element = createElement(tag, { dir, ...attributes }, ...inside);
  const isWide = tag === "table" || (attributes && "display" in attributes);
  if (isWide) return createElement(tag === "table" ? "div" : "span", SCROLLS, element);
  if (!isHeading) return element;
  return (
    <div className={styles.heading}>
      {element}
      <Anchor id={attributes?.id} />
    </div>
  );
}

function render(node: DocumentNode, isInLink = false): ReactNode {
  if (typeof node === "string") return node;
  const isLink = isInLink || node.tag === "a" || node.tag === "pageLink";
  const inside = node.children.map((child) => render(child, isLink));
  switch (node.tag) {
    case "token":
      return createElement("span", { "data-token": node.kind }, ...inside);
    case "pageLink":
      return createElement(Link, { href: node.path }, ...inside);
    case "picture":
      return <Figure node={node} isInLink={isInLink} />;
    case "listing":
      return createElement(Listing, { label: node.label }, ...inside);
    case "callout":
      return createElement(Callout, { node }, ...inside);
    case "task":
      return <Task isDone={node.isDone} />;
    case "footnotes":
      return createElement(Footnotes, null, ...inside);
    case "backlink":
      return <Backlink href={node.href} />;
    default:
      return renderElement(node, inside);
  }
}

export function DocumentView({ nodes }: { nodes: DocumentNode[] }) {
  return createElement("div", { className: styles.document }, ...nodes.map((node) => render(node)));
}
