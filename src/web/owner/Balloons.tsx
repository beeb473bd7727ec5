import { fill } from "../../model/i18n/fill";
import { classes } from "../site/ui/classes";
import styles from "./Balloons.module.css";
import { Button } from "./Button";
import form from "./form.module.css";
import { type TabProps, UNDO_MS } from "./session";
import { words } from "./site";

const BALLOON = classes(form.balloon, styles.balloon);

/** The Delete button is gone, so focus Undo, and the nearest entry once the balloon closes. */
function focusUndo(balloon: HTMLElement | null) {
  if (!balloon) return undefined;
  const near = Number(balloon.dataset.near);
  balloon.querySelector("button")?.focus({ preventScroll: true });
  const distance = ({ dataset }: HTMLElement) => Math.abs(Number(dataset.entry) - near);
  function focusNearestEntry(): void {
    // A later deletion's balloon has taken focus.
    if (document.activeElement?.closest("[data-near]")) return;
    const cards = [...document.querySelectorAll<HTMLElement>("[data-entry]")];
    cards.sort((a, b) => distance(a) - distance(b))[0]?.focus({ preventScroll: true });
  }
  return () => {
    if (balloon.contains(document.activeElement)) queueMicrotask(focusNearestEntry);
  };
}

export function Balloons({ session, state }: TabProps) {
  const { undoable, failure, announcement } = state;
  const count = undoable.length;
  const deleting = count === 1 ? words.deletingOne : fill(words.deletingMany, { count });
  return (
    <div className={styles.balloons}>
      {failure && (
        <div className={BALLOON} role="alert">
          <p>{failure}</p>
          <Button onClick={() => session.store.set({ failure: undefined })}>{words.dismiss}</Button>
        </div>
      )}
      {count > 0 && (
        // The key restarts the countdown bar when another deletion is added.
        <div key={count} ref={focusUndo} data-near={undoable.at(-1)} className={BALLOON}>
          <p id="deleting">{deleting}</p>
          <Button onClick={session.undo} aria-describedby="deleting">
            {words.undo}
          </Button>
          <i className={styles.timeLeft} style={{ animationDuration: `${UNDO_MS}ms` }} />
        </div>
      )}
      <p className={styles.spoken} role="status">
        {announcement}
      </p>
    </div>
  );
}
