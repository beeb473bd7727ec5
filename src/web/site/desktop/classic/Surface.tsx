import { PATHS } from "../../../../model/pages/routes";
import { useShell, useView, useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
// Inlined, because the icon is in the desktop's first paint.
import browser from "../../ui/icons/browser.svg?inline";
import { SafeImage } from "../../ui/pictures/SafeImage";
import desktop from "./Desktop.module.css";
import styles from "./Surface.module.css";
import { DesktopWallpaper } from "./Wallpaper";

/** The wallpaper and its one icon. */
export function Surface() {
  const words = useWords("desktop", "common");
  return (
    <main className={styles.surface}>
      <DesktopWallpaper />
      <h1 className={desktop.visuallyHidden}>{useView().page.title}</h1>
      <Link
        href={PATHS.portfolio}
        className={styles.icon}
        data-tip={words.browserHint}
        data-arrival
      >
        <SafeImage src={browser} alt="" fallback={words.iconFailed} className={styles.picture} />
        <span className={styles.label} data-plate={useShell().wallpaper && true}>
          {words.browser}
        </span>
      </Link>
    </main>
  );
}
