import type { ReactNode } from "react";
import { classes } from "../classes";
import styles from "./EmbedWindow.module.css";
import listing from "./Listing.module.css";

interface EmbedWindowProps {
  title: string;
  lang?: string;
  /** At the right end of the title bar. */
  extra?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** The window around a player or a diagram. It is made of spans, since it may be in a paragraph. */
export function EmbedWindow({ title, lang, extra, className, children }: EmbedWindowProps) {
  return (
    <span className={classes(listing.listing, styles.window, className)}>
      <span className={classes(listing.bar, styles.bar)}>
        <span lang={lang} dir="auto">
          {title}
        </span>
        {extra}
      </span>
      {children}
    </span>
  );
}
