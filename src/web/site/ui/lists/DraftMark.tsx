import { useWords } from "../../runtime/context";
import styles from "./DraftMark.module.css";

export function DraftMark() {
  return <span className={styles.draft}>{useWords("lists").draft}</span>;
}
