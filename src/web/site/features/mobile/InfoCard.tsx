import type { ReactNode } from "react";
import { langIn } from "../../../../model/i18n/languages";
import { useResume, useShell, useWords } from "../../runtime/context";
import { classes } from "../../ui/classes";
import { NewTabLink } from "../../ui/NewTabLink";
import { Icon, Photo } from "../../ui/pictures/SafeImage";
import { Affiliations } from "../../ui/resume/Affiliations";
import brands from "../../ui/resume/brands.module.css";
import { longTextAttribute } from "../../ui/text/longText";
import { OwnerText } from "../../ui/text/OwnerText";
import tiles from "../../ui/tiles.module.css";
import cards from "./card.module.css";
import styles from "./InfoCard.module.css";
import unlisted from "./unlisted.module.css";

function ProfileButtons() {
  const { profiles } = useShell().owner;
  return (["github", "linkedin"] as const).map((brand) => {
    const profile = profiles.find((one) => one.brand === brand);
    return (
      profile && (
        <NewTabLink
          key={brand}
          href={profile.url}
          className={classes(brands.tile, unlisted.profile)}
          data-brand={brand}
          aria-label={profile.network}
        >
          <Icon name={brand} size={24} />
        </NewTabLink>
      )
    );
  });
}

export function InfoCard({ counter }: { counter: ReactNode }) {
  const words = useWords("labels");
  const { owner, resumePath, features } = useShell();
  const { hasFullCard } = useResume();
  // Taglines replace the job title, except on a site that leads with it.
  const title = features.showcase && owner.label;
  const taglines = owner.taglines.filter((line) => line !== title);
  return (
    <div className={classes(cards.card, styles.info)} {...longTextAttribute(owner.name)}>
      <Photo className={styles.photo} inView="mobile" />
      <div className={styles.text}>
        {counter && (
          <div className={styles.counter} data-needs-script>
            {counter}
          </div>
        )}
        <OwnerText as="h2" className={styles.name} text={owner.name} lang={owner.langs?.name} />
        {title && (
          <OwnerText as="p" className={unlisted.title} text={title} lang={owner.langs?.label} />
        )}
        {taglines.map((line, index) => (
          <OwnerText as="p" key={index} text={line} lang={langIn(owner.taglineLangs, line)} />
        ))}
      </div>
      <OwnerText as="p" className={styles.quote} text={owner.quote} lang={owner.langs?.quote} />
      <Affiliations className={unlisted.affiliations} />
      {hasFullCard && (
        <div className={unlisted.more}>
          {owner.status && (
            <p>
              <span>{words.todayIs}</span> <bdi lang={owner.langs?.status}>{owner.status}</bdi>
            </p>
          )}
          <NewTabLink href={resumePath} className={tiles.button}>
            {words.resumePdf}
          </NewTabLink>
          {owner.email && (
            <a href={owner.email.link} className={tiles.button}>
              {words.email}
            </a>
          )}
          {features.showcase && <ProfileButtons />}
        </div>
      )}
    </div>
  );
}
