import type { ReactNode } from "react";
import { useResume, useShell, useWords } from "../../runtime/context";
import { classes } from "../../ui/classes";
import { NewTabLink } from "../../ui/NewTabLink";
import { Photo } from "../../ui/pictures/Picture";
import { longTextAttribute } from "../../ui/text/longText";
import cards from "./card.module.css";
import styles from "./InfoCard.module.css";
import unlisted from "./unlisted.module.css";

export function InfoCard({ counter }: { counter: ReactNode }) {
  const words = useWords("labels");
  const { owner, resumePath } = useShell();
  const { hasFullCard } = useResume();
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
      {hasFullCard && (
        <div className={unlisted.more}>
          {owner.status && (
            <p>
              <span>{words.todayIs}</span> <bdi>{owner.status}</bdi>
            </p>
          )}
          <NewTabLink href={resumePath} className={cards.button}>
            {words.resumePdf}
          </NewTabLink>
          {owner.email && (
            <a href={owner.email.link} className={cards.button}>
              {words.email}
            </a>
          )}
        </div>
      )}
    </div>
  );
}
