import { useShell, useView, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import styles from "./Tabs.module.css";

export function Tabs() {
  const { page, layout } = useView();
  // A post's path starts with its tab's path.
  const current = page.path.split("/", 3).join("/");
  return (
    <nav className={styles.tabs} aria-label={useWords("minihompy").tabs} data-tabs>
      {useShell().tabs.map(({ path, label }) => (
        <Link
          key={path}
          href={path}
          // On a phone, reader pages hide these tabs, so do not prefetch them.
          prefetch={layout === "desktop"}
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
