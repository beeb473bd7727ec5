// Takes the place of React's JSX runtime where a site has several languages. It gives text that is
// not translated its `lang`, in whichever component shows it.
import {
  createElement,
  type ElementType,
  Fragment,
  isValidElement,
  type Key,
  type ReactNode,
} from "react";
import { jsx as plainJsx, jsxs as plainJsxs } from "react/jsx-runtime";
import { hasPhrases, shownRunsOf } from "./phrases";

type Props = { children?: ReactNode; lang?: string; alt?: string };

/** These can hold no element. */
const TEXT_ONLY = /^(option|textarea|title|text|m[inos]|mtext)$/;

/** One item for each run of text. Undefined is the page's language, or a component's unknown text. */
function languagesIn(node: ReactNode): (string | undefined)[] {
  if (typeof node === "string") return shownRunsOf(node).map(({ language }) => language);
  if (Array.isArray(node)) return node.flatMap(languagesIn);
  if (!isValidElement<Props>(node)) return [];
  const { lang, children } = node.props;
  if (lang || (children === undefined && typeof node.type !== "string")) return [lang];
  return languagesIn(children);
}

/** Always one node, so that a flex or grid container has the same items with it as without. */
function withSpans(node: ReactNode): ReactNode {
  const runs = typeof node === "string" ? shownRunsOf(node) : [];
  if (!runs.some(({ language }) => language)) return node;
  const parts = runs.map(({ text, language: lang }) =>
    lang ? createElement("span", { lang }, text) : text,
  );
  return parts.length === 1 ? parts[0] : createElement("span", null, ...parts);
}

function marked(type: ElementType, props: Props): Props {
  const isElement = typeof type === "string";
  if (!hasPhrases() || props.lang || !(isElement || type === Fragment)) return props;
  const { children, alt } = props;
  const own = [children ?? alt].flat().filter((child) => typeof child === "string");
  if (!languagesIn(own).some(Boolean)) return props;
  const [lang, ...others] = new Set(languagesIn(children ?? alt));
  if (isElement && others.length === 0) return { ...props, lang };
  if (children === undefined || (isElement && TEXT_ONLY.test(type))) return props;
  return {
    ...props,
    children: Array.isArray(children) ? children.map(withSpans) : withSpans(children),
  };
}

export { Fragment };

export const jsx = (type: ElementType, props: Props, key?: Key) =>
  plainJsx(type, marked(type, props), key);

export const jsxs = (type: ElementType, props: Props, key?: Key) =>
  plainJsxs(type, marked(type, props), key);

export const jsxDEV = (type: ElementType, props: Props, key: Key | undefined, isStatic: boolean) =>
  (isStatic ? jsxs : jsx)(type, props, key);

/** For the components that draw a tree with `createElement`. */
export function markedElement(
  type: ElementType | string,
  props: object | null,
  ...children: ReactNode[]
): ReactNode {
  const { children: inside, ...rest } = marked(type as ElementType, { ...props, children });
  return createElement(type, rest, ...(inside as ReactNode[]));
}
