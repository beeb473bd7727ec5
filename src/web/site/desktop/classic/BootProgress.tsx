import { useWords } from "../../runtime/context";
import styles from "./BootScreen.module.css";

export function BootProgress() {
  return (
    <div className={styles.track} role="progressbar" aria-label={useWords("boot").bootLoading}>
      <span />
      <span />
      <span />
    </div>
  );
}
