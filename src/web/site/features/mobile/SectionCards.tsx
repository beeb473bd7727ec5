import type { Section } from "../../../../model/site/site";
import { useResume } from "../../runtime/context";
import { classes } from "../../ui/classes";
import { EntryList, hasProse } from "../../ui/resume/EntryList";
import { TagGroups, Tags } from "../../ui/resume/Tags";
import { TitledSection } from "../../ui/text/Heading";
import { Prose } from "../../ui/text/Prose";
import cards from "./card.module.css";
import styles from "./SectionCards.module.css";
import unlisted from "./unlisted.module.css";

function SectionBody({ section, tint }: { section: Section; tint: number }) {
  if (section.kind === "entries") return <EntryList section={section} />;
  if (section.kind === "tags")
    return <Tags tags={section.tags} langs={section.tagLangs} tint={tint} />;
  if (section.kind === "text") return <Prose blocks={section.text} />;
  return <TagGroups groups={section.groups} className={unlisted.group} />;
}

function isWordy(section: Section): boolean {
  return section.kind === "entries" ? hasProse(section) : section.kind !== "tags";
}

export function SectionCards() {
  const { mobileSections } = useResume();
  const tagSections: Section[] = mobileSections.filter(({ kind }) => kind === "tags");
  return (
    <div className={styles.sections}>
      {mobileSections.map((section, index) => (
        <TitledSection
          key={index}
          className={classes(cards.card, isWordy(section) && styles.wide)}
          title={section.title}
          lang={section.lang}
        >
          <SectionBody section={section} tint={tagSections.indexOf(section)} />
        </TitledSection>
      ))}
    </div>
  );
}
