import { fill } from "../../model/i18n/fill";
import { classes } from "../site/ui/classes";
import styles from "./Balloons.module.css";
import { Button } from "./Button";
import form from "./form.module.css";
import { type TabProps, UNDO_MS } from "./session";
import { words } from "./site";

const BALLOON = classes(form.balloon, styles.balloon);

/** The pressed button is gone, so Undo gets the focus, and then hands it to the nearest entry. */
function lendFocus(balloon: HTMLElement | null) {
  if (!balloon) return undefined;
  const near = Number(balloon.dataset.near);
  balloon.querySelector("button")?.focus({ preventScroll: true });
  const distance = ({ dataset }: HTMLElement) => Math.abs(Number(dataset.entry) - near);
  function handBack(): void {
    // A further deletion's balloon has it now.
    if (document.activeElement?.closest("[data-near]")) return;
    const cards = [...document.querySelectorAll<HTMLElement>("[data-entry]")];
    cards.sort((a, b) => distance(a) - distance(b))[0]?.focus({ preventScroll: true });
  }
  return () => {
    if (balloon.contains(document.activeElement)) queueMicrotask(handBack);
  };
}

export function Balloons({ session, state }: TabProps) {
  const { undoable, failure, done } = state;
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
        // The key starts the bar again when a further deletion joins.
        <div key={count} ref={lendFocus} data-near={undoable.at(-1)} className={BALLOON}>
          <p id="deleting">{deleting}</p>
          <Button onClick={session.undo} aria-describedby="deleting">
            {words.undo}
          </Button>
          <i className={styles.timeLeft} style={{ animationDuration: `${UNDO_MS}ms` }} />
        </div>
      )}
      <p className={styles.spoken} role="status">
        {done}
      </p>
    </div>
  );
}
