import { useResume, useWords } from "../runtime/context";
import { classes } from "../ui/classes";
import { EntryList, hasProse } from "../ui/EntryList";
import { Heading } from "../ui/Heading";
import { Tags } from "../ui/Tags";
import styles from "./ProfileTab.module.css";

export default function ProfileTab() {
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
          {skills.map(({ title, tags }, index) => (
            <div key={index} className={styles.group}>
              <h3 dir="auto">{title}</h3>
              <Tags tags={tags} tint={index} />
            </div>
          ))}
        </section>
      )}
    </div>
  );
}
