import type { ProfileLink } from "../../../../model/site/site";
import { classes } from "../../ui/classes";
import { NewTabLink } from "../../ui/NewTabLink";
import { Icon } from "../../ui/pictures/SafeImage";
import brands from "../../ui/resume/brands.module.css";
import styles from "./Cube.module.css";

const SIDES = ["front", "right", "back", "left"];

export function Cube({ profile: { network, lang, brand, url } }: { profile: ProfileLink }) {
  return (
    <NewTabLink href={url} className={styles.link} data-brand={brand}>
      <span className={styles.stage}>
        <span className={styles.cube}>
          {SIDES.map((side) => (
            <span key={side} className={classes(brands.tile, styles.face)}>
              <Icon name={brand} size={24} />
            </span>
          ))}
          <span className={styles.face} />
        </span>
      </span>
      <bdi className={styles.caption} lang={lang}>
        {network}
      </bdi>
    </NewTabLink>
  );
}
