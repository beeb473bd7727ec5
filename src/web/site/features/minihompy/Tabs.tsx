import { tabPath } from "../../../../model/pages/routes";
import { useRuntime, useView, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import styles from "./Tabs.module.css";

const RESUME_TABS = ["main", "profile", "project", "resume"].map(tabPath);

export function Tabs() {
  const { shell, navigation } = useRuntime();
  const { page, resume } = useView();
  // A post's path starts with its tab's path.
  const current = page.path.split("/", 3).join("/");
  const prefetchAll = () => shell.tabs.map(({ path }) => navigation?.prefetch(path));
  return (
    <nav
      className={styles.tabs}
      aria-label={useWords("minihompy").tabs}
      data-tabs
      onPointerEnter={prefetchAll}
      onFocus={prefetchAll}
    >
      {shell.tabs.map(({ path, label }) => (
        <Link
          key={path}
          href={path}
          // With the resume at hand these cost a few bytes. The others wait until the tabs are reached.
          prefetch={resume !== undefined && RESUME_TABS.includes(path)}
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
