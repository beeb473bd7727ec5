import type { ReactNode } from "react";
import { useShell } from "../runtime/context";
import { classes } from "../ui/classes";
import { longTextAttribute } from "../ui/longText";
import { Photo } from "../ui/Picture";
import cards from "./card.module.css";
import styles from "./InfoCard.module.css";

export function InfoCard({ counter }: { counter: ReactNode }) {
  const { owner } = useShell();
  return (
    <div className={classes(cards.card, styles.info)} {...longTextAttribute(owner.name)}>
      <Photo className={styles.photo} />
      <div className={styles.text}>
        {counter && (
          <div className={styles.counter} data-needs-script>
            {counter}
          </div>
        )}
        <h2 className={styles.name} dir="auto">
          {owner.name}
        </h2>
        {owner.taglines.map((line, index) => (
          <p key={index} dir="auto">
            {line}
          </p>
        ))}
      </div>
      {owner.quote && (
        <p className={styles.quote} dir="auto">
          {owner.quote}
        </p>
      )}
    </div>
  );
}
