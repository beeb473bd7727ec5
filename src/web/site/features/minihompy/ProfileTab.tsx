import { useResume, useWords } from "../../runtime/context";
import { classes } from "../../ui/classes";
import { EntryList, hasProse } from "../../ui/resume/EntryList";
import { TagGroups } from "../../ui/resume/Tags";
import { Heading } from "../../ui/text/Heading";
import styles from "./ProfileTab.module.css";

export function ProfileTab() {
  const words = useWords("labels");
  const { history, skills } = useResume();
  return (
    <div className={styles.profile}>
      {history.map((section) => (
        <section key={section.topic} className={classes(hasProse(section) && styles.wide)}>
          <Heading>{section.title}</Heading>
          <EntryList section={section} />
        </section>
      ))}
      {skills.length > 0 && (
        <section className={styles.wide}>
          <Heading>{words.skills}</Heading>
          <TagGroups groups={skills} className={styles.group} />
        </section>
      )}
    </div>
  );
}
