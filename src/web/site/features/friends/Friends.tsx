import { useResume, useWords } from "../../runtime/context";
import { classes } from "../../ui/classes";
import { NewTabLink } from "../../ui/NewTabLink";
import { SizedPicture } from "../../ui/pictures/SizedPicture";
import { Heading } from "../../ui/text/Heading";
import { OwnerText } from "../../ui/text/OwnerText";
import tiles from "../../ui/tiles.module.css";
import styles from "./Friends.module.css";

export default function Friends() {
  const words = useWords("friends");
  const { friends = [] } = useResume();
  return (
    <div>
      <Heading count={friends.length}>{words.friends}</Heading>
      <ul className={styles.friends}>
        {friends.map(({ name, lang, url, note, noteLang, button }, index) => (
          <li key={index}>
            <NewTabLink href={url} className={classes(tiles.tile, styles.friend)}>
              {button ? (
                <SizedPicture picture={button} displayWidth={[88, 25]} className={styles.button} />
              ) : (
                <span className={styles.plain} aria-hidden>
                  <span lang={lang}>{name}</span>
                </span>
              )}
              <span className={styles.text}>
                <OwnerText as="strong" text={name} lang={lang} />{" "}
                {note && <bdi lang={noteLang}>{note}</bdi>}{" "}
                <small translate="no">{url.replace(/^https?:\/\/(www\.)?|\/$/g, "")}</small>
              </span>
            </NewTabLink>
          </li>
        ))}
      </ul>
    </div>
  );
}
