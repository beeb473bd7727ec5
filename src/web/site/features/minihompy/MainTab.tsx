import { cubeProfiles, remainingContacts } from "../../../../model/site/contacts";
import type { NewsItem } from "../../../../model/site/site";
import { nodesOf, type TextNode } from "../../../../model/text/richText";
import { usePage, useResume, useShell, useWords } from "../../runtime/context";
import { Feature } from "../../runtime/loading/Feature";
import { Link } from "../../runtime/navigation/Link";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/pictures/SafeImage";
import { ContactList } from "../../ui/resume/ContactList";
import { Tags } from "../../ui/resume/Tags";
import { directionOf } from "../../ui/text/direction";
import { TitledSection } from "../../ui/text/Heading";
import { OwnerText } from "../../ui/text/OwnerText";
import { Prose, RichTextView } from "../../ui/text/Prose";
import tiles from "../../ui/tiles.module.css";
import { useSong } from "../../ui/useSong";
import styles from "./MainTab.module.css";

/** With fewer accomplishments than this, the page has room for the first skills. */
const ENOUGH_ACCOMPLISHMENTS = 3;
const MAX_TAGS = 24;
const PRIZES = ["trophy", "rosette", "medal", "star"] as const;
const BADGE_COLORS = [styles.pink, styles.orange, styles.green, styles.blue];

function firstText([node = ""]: TextNode[]): string {
  return typeof node === "string" ? node : firstText(node.children);
}

function News({ items }: { items: NewsItem[] }) {
  const badges = [...new Set(items.map(({ badge }) => badge))];
  return (
    <ul className={styles.news} dir={directionOf(firstText(nodesOf(items[0]?.text ?? "")))}>
      {items.map(({ text, badge, badgeLang, path }, index) => (
        <li key={index}>
          <span
            className={classes(
              styles.badge,
              BADGE_COLORS[badges.indexOf(badge) % BADGE_COLORS.length],
            )}
            lang={badgeLang}
          >
            {badge}
          </span>{" "}
          <span dir="auto">
            {path ? (
              <Link href={path}>
                <RichTextView text={text} />
              </Link>
            ) : (
              <RichTextView text={text} />
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}

function SongTable() {
  const words = useWords("mainTab");
  const song = useSong();
  const rows = [
    [words.songTitle, song.title, song.lang],
    [words.songYear, song.year],
    [words.songGenre, song.genre, song.genreLang],
  ].filter(([, value]) => value);
  return (
    <table className={styles.song}>
      <tbody>
        {rows.map(([label, value, lang]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <OwnerText as="td" text={value} lang={lang} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function MainTab() {
  const words = useWords("mainTab", "labels", "music");
  const { owner, mainFeatures } = useShell();
  const { introduction: whole, introductionStart, accomplishments, skills } = useResume();
  const introduction = whole.slice(introductionStart);
  const { news } = usePage("main").content;
  const song = useSong();
  const contacts = remainingContacts(owner, cubeProfiles(owner));
  const contactSection = contacts.length > 0 && (
    <TitledSection title={words.contact}>
      <ContactList contacts={contacts} />
    </TitledSection>
  );
  const hasSpace = accomplishments.length < ENOUGH_ACCOMPLISHMENTS || introduction.length === 0;
  const tags = skills.flatMap((group) => (group.topic === "skills" ? group.tags : []));
  const langs = Object.fromEntries(skills.flatMap(({ tagLangs = {} }) => Object.entries(tagLangs)));
  return (
    <div className={styles.main}>
      {mainFeatures.map((name) => (
        <Feature key={name} name={name} layout="desktop" />
      ))}
      <div className={styles.top}>
        {news.length > 0 && (
          <TitledSection title={words.news}>
            <News items={news} />
          </TitledSection>
        )}
        {song.title ? (
          <TitledSection title={words.musicInfo}>
            <SongTable />
          </TitledSection>
        ) : (
          contactSection
        )}
      </div>
      {introduction.length > 0 && (
        <TitledSection title={words.introduction}>
          <div className={styles.letter}>
            <Prose blocks={introduction} />
          </div>
        </TitledSection>
      )}
      {accomplishments.length > 0 && (
        <TitledSection title={words.accomplishments}>
          <ul className={styles.accomplishments}>
            {accomplishments.map((text, index) => (
              <li key={index} className={tiles.tile}>
                <Icon name={PRIZES[index % PRIZES.length] ?? "medal"} size={32} />
                <span dir="auto">
                  <RichTextView text={text} />
                </span>
              </li>
            ))}
          </ul>
        </TitledSection>
      )}
      {tags.length > 0 && hasSpace && (
        <TitledSection title={words.skills}>
          <Tags tags={[...new Set(tags)].slice(0, MAX_TAGS)} langs={langs} tint={0} />
        </TitledSection>
      )}
      {song.title && contactSection}
    </div>
  );
}
