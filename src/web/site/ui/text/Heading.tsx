import type { ReactNode } from "react";
import styles from "./Heading.module.css";

interface HeadingProps {
  children: string;
  level?: 1 | 2 | 3;
  count?: number;
  /** Shown at the end of the line. */
  end?: ReactNode;
  lang?: string;
}

export function Heading({ children, level = 2, count, end, lang }: HeadingProps) {
  const Element = `h${level}` as const;
  return (
    <div className={styles.row}>
      <Element dir="auto" lang={lang}>
        {children}
      </Element>
      {count !== undefined && <span className={styles.count}>{`(${count})`}</span>}
      {end && <span className={styles.end}>{end}</span>}
    </div>
  );
}

interface TitledSectionProps extends Omit<HeadingProps, "children"> {
  title: string;
  className?: string;
  children: ReactNode;
}

export function TitledSection({ title, className, children, ...heading }: TitledSectionProps) {
  return (
    <section className={className}>
      <Heading {...heading}>{title}</Heading>
      {children}
    </section>
  );
}
