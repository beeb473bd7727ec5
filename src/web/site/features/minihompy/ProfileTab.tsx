import { useResume, useWords } from "../../runtime/context";
import { classes } from "../../ui/classes";
import { EntryList, hasProse } from "../../ui/resume/EntryList";
import { TagGroups } from "../../ui/resume/Tags";
import { TitledSection } from "../../ui/text/Heading";
import styles from "./ProfileTab.module.css";

export function ProfileTab() {
  const words = useWords("labels");
  const { history, skills } = useResume();
  return (
    <div className={styles.profile}>
      {history.map((section, index) => (
        <TitledSection
          key={index}
          className={classes(hasProse(section) && styles.wide)}
          title={section.title}
          lang={section.lang}
        >
          <EntryList section={section} />
        </TitledSection>
      ))}
      {skills.length > 0 && (
        <TitledSection className={styles.wide} title={words.skills}>
          <TagGroups groups={skills} className={styles.group} />
        </TitledSection>
      )}
    </div>
  );
}
