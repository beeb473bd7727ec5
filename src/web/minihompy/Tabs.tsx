import { useShell, useView, useWords } from "../runtime/context";
import { Link } from "../runtime/Link";
import styles from "./Tabs.module.css";

export function Tabs() {
  // A post lies under its tab.
  const current = useView().page.path.split("/", 3).join("/");
  return (
    <nav className={styles.tabs} aria-label={useWords("minihompy").tabs}>
      {useShell().tabs.map(({ path, label }) => (
        <Link
          key={path}
          href={path}
          prefetch
          className={styles.tab}
          aria-current={path === current ? "page" : undefined}
          data-focus-fallback={path === current || undefined}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
