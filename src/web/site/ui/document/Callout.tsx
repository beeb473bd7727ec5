import type { ReactNode } from "react";
import type { CalloutKind, Component } from "../../../../model/text/document";
import { useWords } from "../../runtime/context";
import { Glyph } from "../Glyph";
import styles from "./Callout.module.css";

const EXCLAMATION = "M7 3h2v6H7zm0 8h2v2H7z";
const MARKS: Record<CalloutKind, string> = {
  note: "M7 3h2v2H7zM6 6h3v5h1v2H6v-2h1V8H6z",
  tip: "m3 8.5 1.5-1.5 2 2 5-5L13 5.5 6.5 12z",
  important: "m8 2 1.7 4 4.3.4-3.3 2.8 1 4.3L8 11.2l-3.7 2.3 1-4.3L2 6.4 6.3 6z",
  warning: EXCLAMATION,
  caution: EXCLAMATION,
};

interface CalloutProps {
  node: Extract<Component, { tag: "callout" }>;
  children?: ReactNode;
}

/** A note or warning box. A collapsible one is a `details` element, which needs no script. */
export function Callout({ node: { kind, title, fold }, children }: CalloutProps) {
  const words = useWords("documents");
  const [Box, Title] = fold ? (["details", "summary"] as const) : (["div", "p"] as const);
  return (
    <Box className={styles.callout} data-kind={kind} {...(fold === "open" && { open: true })}>
      <Title className={styles.title}>
        <Glyph shape={{ name: kind, path: MARKS[kind] }} />
        <bdi>{title ?? words[`${kind}Callout`]}</bdi>
      </Title>
      {children}
    </Box>
  );
}
