import type { ReactNode } from "react";
import heading from "../text/Heading.module.css";
import styles from "./ListHeading.module.css";

interface ListHeadingProps {
  heading: string;
  count: number;
  /** At the end of the line. */
  children?: ReactNode;
}

/** It looks like any heading, but is the page's first, since a phone shows no other above it. */
export function ListHeading({ heading: text, count, children }: ListHeadingProps) {
  return (
    <div className={heading.row}>
      <h1 dir="auto">{text}</h1>
      <span className={heading.count}>{`(${count})`}</span>
      {children && <span className={styles.end}>{children}</span>}
    </div>
  );
}
