import type { ReactNode } from "react";
import { PATHS } from "../../../../model/pages/routes";
import { useWords } from "../../runtime/context";
import { Link } from "../../runtime/navigation/Link";
import { classes } from "../../ui/classes";
import { Glyph } from "../../ui/Glyph";
import { CLOSE, MAXIMIZE, MINIMIZE } from "../../ui/glyphs";
import { Icon } from "../../ui/pictures/SafeImage";
import styles from "./Window.module.css";

const BUTTONS = [
  { name: "minimize", shape: MINIMIZE, href: PATHS.home },
  { name: "maximize", shape: MAXIMIZE, href: PATHS.portfolio },
  { name: "close", shape: CLOSE, href: PATHS.home },
] as const;

export function Window({ children }: { children: ReactNode }) {
  const words = useWords("desktop", "labels", "common");
  return (
    <div className={styles.window}>
      <header className={styles.titleBar}>
        <Icon name="book" size={16} />
        <span className={styles.title}>{words.portfolio}</span>
        {BUTTONS.map(({ name, shape, href }) => (
          <Link
            key={name}
            href={href}
            className={classes(styles.button, name === "close" && styles.close)}
            aria-label={words[name]}
            data-tip={words[name]}
          >
            <Glyph shape={shape} />
          </Link>
        ))}
      </header>
      <main className={styles.body} tabIndex={-1} data-arrival>
        {children}
      </main>
    </div>
  );
}
