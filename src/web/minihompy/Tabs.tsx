import { useShell, useView, useWords } from "../runtime/context";
import { Link } from "../runtime/Link";
import styles from "./Tabs.module.css";

export function Tabs() {
  const { page } = useView();
  return (
    <nav className={styles.tabs} aria-label={useWords("minihompy").tabs}>
      {useShell().tabs.map(({ path, label }) => (
        <Link
          key={path}
          href={path}
          prefetch
          className={styles.tab}
          aria-current={path === page.path ? "page" : undefined}
          data-focus-fallback={path === page.path || undefined}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
