import { createElement, Fragment, type ReactNode, useRef } from "react";
import {
  type Component,
  type DocumentNode,
  type Element,
  type MathElement,
  textContentOf,
} from "../../../../model/text/document";
import { useWords } from "../../runtime/context";
import { Feature } from "../../runtime/loading/Feature";
import { Link } from "../../runtime/navigation/Link";
import edges from "../edges.module.css";
import { Glyph, type Shape } from "../Glyph";
import { UP } from "../glyphs";
import { NewTabLink } from "../NewTabLink";
import { FULL_WIDTH, SizedPicture } from "../pictures/SizedPicture";
import { Callout } from "./Callout";
import styles from "./Document.module.css";
import { LightboxLink } from "./Lightbox";
import { Listing } from "./Listing";
import wide from "./Wide.module.css";
import "./maths.css";
import { useFitToPaper } from "./useFitToPaper";

const ANCHOR: Shape = {
  name: "anchor",
  path: "M5 2h2v3h2V2h2v3h3v2h-3v2h3v2h-3v3H9v-3H7v3H5v-3H2V9h3V7H2V5h3zm2 5v2h2V7z",
};
/** `tabIndex` lets keyboard users scroll wide content. */
const SCROLLABLE_PROPS = { className: `${styles.scrolls} ${edges.right}`, tabIndex: 0 };

/** A line of code that does not fit the text's column. Keep in sync with `--measure`. */
const LONG_LINE = /^.{64}/m;

type Of<Tag extends Component["tag"]> = Extract<Component, { tag: Tag }>;

/** About the text that fits above an image in the first screen. */
const FIRST_SCREEN_LETTERS = 700;

/** The first image, if it is in the first screen. */
function leadImageOf(nodes: DocumentNode[]): DocumentNode | undefined {
  let letters = 0;
  function find(node: DocumentNode): DocumentNode | undefined {
    if (typeof node === "string") letters += node.length;
    else if (letters < FIRST_SCREEN_LETTERS)
      return node.tag === "picture" ? node : node.children.map(find).find(Boolean);
    return undefined;
  }
  return nodes.map(find).find(Boolean);
}

interface Surroundings {
  isInLink?: boolean;
  leadImage?: DocumentNode;
}

/** An image opens large on a click, unless it is already inside a link. */
function DocumentImage({ node, isInLink, leadImage }: { node: Of<"picture"> } & Surroundings) {
  const { fullSize } = useWords("lists");
  const { picture, width } = node;
  if (!picture.src) return picture.alt;
  const named = { ...picture, alt: picture.alt || (isInLink ? fullSize : "") };
  const image = (
    <SizedPicture
      picture={named}
      displayWidth={FULL_WIDTH}
      inView={node === leadImage ? "both" : undefined}
      width={width}
      fallback={named.alt}
      className={styles.picture}
    />
  );
  return isInLink ? image : <LightboxLink picture={picture}>{image}</LightboxLink>;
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

const widened = (block: ReactNode, tag = "div") =>
  createElement(tag, { className: wide.wide }, block);

function renderElement({ tag, attributes }: Element | MathElement, inner: ReactNode[]): ReactNode {
  const href = attributes?.href;
  // A bare URL is not translated, and is not printed a second time.
  const translate = inner[0] === href ? "no" : undefined;
  if (href && !href.startsWith("#"))
    return createElement(NewTabLink, { ...attributes, href, translate }, ...inner);
  const isHeading = /^h\d/.test(tag);
  const dir = isHeading || tag === "p" || tag === "li" ? "auto" : undefined;
  const element = createElement(tag, { dir, ...attributes }, ...inner);
  if (tag === "table") return widened(createElement("div", SCROLLABLE_PROPS, element));
  if (attributes && "display" in attributes)
    return widened(createElement("span", SCROLLABLE_PROPS, element), "span");
  if (!isHeading) return element;
  return (
    <div className={styles.heading}>
      {element}
      <Anchor id={attributes?.id} />
    </div>
  );
}

function render(node: DocumentNode, around: Surroundings): ReactNode {
  if (typeof node === "string") return node;
  const isLink = node.tag === "a" || node.tag === "pageLink";
  const inside = isLink ? { ...around, isInLink: true } : around;
  const children = node.children.map((child) => render(child, inside));
  switch (node.tag) {
    case "token":
      return createElement("span", { "data-token": node.kind }, ...children);
    case "pageLink":
      return createElement(Link, { href: node.path }, ...children);
    case "picture":
      return <DocumentImage node={node} {...around} />;
    case "embed":
      return node.embed.src ? (
        <Feature key={node.embed.src} name={node.embed.kind} embed={node.embed} />
      ) : (
        createElement(Fragment, null, ...children)
      );
    case "listing":
      return (
        <div
          className={wide.wide}
          data-long={LONG_LINE.test(textContentOf(node.children)) || undefined}
        >
          {createElement(Listing, { label: node.label }, ...children)}
        </div>
      );
    case "callout":
      return createElement(Callout, { node }, ...children);
    case "task":
      return <Task isDone={node.isDone} />;
    case "footnotes":
      return createElement(Footnotes, null, ...children);
    case "backlink":
      return <Backlink href={node.href} />;
    default:
      return renderElement(node, children);
  }
}

/** `isAtTop` is set when no cover or video comes before the text. */
export function DocumentView({ nodes, isAtTop }: { nodes: DocumentNode[]; isAtTop?: boolean }) {
  const leadImage = isAtTop ? leadImageOf(nodes) : undefined;
  const ref = useRef<HTMLDivElement>(null);
  useFitToPaper(ref);
  return createElement(
    "div",
    { ref, className: styles.document },
    ...nodes.map((node) => render(node, { leadImage })),
  );
}
