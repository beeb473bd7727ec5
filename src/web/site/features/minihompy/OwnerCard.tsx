import { cubeProfiles } from "../../../../model/site/contacts";
import { useShell, useWords } from "../../runtime/context";
import { Photo } from "../../ui/pictures/SafeImage";
import { directionOf } from "../../ui/text/direction";
import { longTextAttribute } from "../../ui/text/longText";
import { OwnerText } from "../../ui/text/OwnerText";
import { Cube } from "./Cube";
import styles from "./OwnerCard.module.css";

export function OwnerCard() {
  const words = useWords("minihompy", "labels");
  const { owner } = useShell();
  const { langs = {} } = owner;
  const cubes = cubeProfiles(owner);
  const quote = owner.quote ?? words.welcome;
  return (
    <div className={styles.owner}>
      <div className={styles.frame}>
        <Photo className={styles.photo} inView="desktop" />
      </div>
      {owner.status && (
        <p className={styles.status}>
          <span className={styles.todayIs}>{words.todayIs}</span>{" "}
          <bdi lang={langs.status}>{owner.status}</bdi>
        </p>
      )}
      <p
        className={styles.quote}
        dir={directionOf(quote)}
        lang={langs.quote}
        {...longTextAttribute(quote)}
      >
        {quote}
      </p>
      <div className={styles.identity}>
        <p>
          <strong className={styles.name} {...longTextAttribute(owner.name)}>
            <bdi lang={langs.name}>{owner.name}</bdi>
          </strong>{" "}
          <span className={styles.personal} lang={langs.personal}>
            {[owner.genderSymbol, owner.personal].filter(Boolean).join(" ")}
          </span>
        </p>
        <OwnerText as="p" text={owner.label} lang={langs.label} />
        {owner.email && (
          <a className={styles.email} href={owner.email.link}>
            {owner.email.text}
          </a>
        )}
      </div>
      {cubes.length > 0 && (
        <div className={styles.cubes}>
          {cubes.map((profile, index) => (
            <Cube key={index} profile={profile} />
          ))}
        </div>
      )}
    </div>
  );
}
