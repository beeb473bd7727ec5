import { useSyncExternalStore } from "react";
import { CLOCK_REFRESH_MS } from "../../../../model/constants";
import { useView } from "../../runtime/context";
import styles from "./Taskbar.module.css";

function subscribe(onTick: () => void): () => void {
  const timer = setInterval(onTick, CLOCK_REFRESH_MS);
  return () => clearInterval(timer);
}

const currentTick = () => Math.floor(Date.now() / CLOCK_REFRESH_MS) * CLOCK_REFRESH_MS;

/** The visitor's local time. It is blank in prerendered HTML. */
export function Clock() {
  const { language } = useView().page;
  const tick = useSyncExternalStore(subscribe, currentTick, () => undefined);
  if (tick === undefined) return <span className={styles.clock} />;
  const now = new Date(tick);
  return (
    <time
      className={styles.clock}
      dateTime={now.toISOString()}
      data-tip={now.toLocaleDateString(language, { dateStyle: "full" })}
    >
      {now.toLocaleTimeString(language, { timeStyle: "short" })}
    </time>
  );
}
