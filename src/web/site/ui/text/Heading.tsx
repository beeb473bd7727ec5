import styles from "./Heading.module.css";

interface HeadingProps {
  children: string;
  level?: 2 | 3;
  /** How many things follow. */
  count?: number;
}

export function Heading({ children, level = 2, count }: HeadingProps) {
  const Element = `h${level}` as const;
  return (
    <div className={styles.row}>
      <Element dir="auto">{children}</Element>
      {count !== undefined && <span className={styles.count}>{`(${count})`}</span>}
    </div>
  );
}
