import type { ReactNode } from "react";
import styles from "./Desktop.module.css";
import { Taskbar } from "./Taskbar";

interface DesktopProps {
  /** The surface, or the Portfolio window that covers it. */
  children: ReactNode;
  hasWindow: boolean;
  tray: ReactNode;
}

export function Desktop({ children, hasWindow, tray }: DesktopProps) {
  return (
    <div className={styles.desktop}>
      {children}
      <Taskbar hasWindow={hasWindow} tray={tray} />
    </div>
  );
}
