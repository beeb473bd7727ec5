import { langIn } from "../../../../model/i18n/languages";
import { shorten } from "../../../../model/pages/descriptions";
import { tabPath } from "../../../../model/pages/routes";
import type { Project } from "../../../../model/site/site";
import { type Block, elementOf, langOfNode, plainText } from "../../../../model/text/richText";
import { useResume, useShell, useWords } from "../../runtime/context";
import type { FeatureProps } from "../../runtime/loading/Feature";
import { Link } from "../../runtime/navigation/Link";
import { ViewAllLink } from "../../ui/lists/ViewAllLink";
import { SizedPicture } from "../../ui/pictures/SizedPicture";
import { Affiliations } from "../../ui/resume/Affiliations";
import { TitledSection } from "../../ui/text/Heading";
import { OwnerText } from "../../ui/text/OwnerText";
import { Prose } from "../../ui/text/Prose";
import styles from "./Showcase.module.css";

/** Two rows fit in a laptop's viewport. */
const MAX_FEATURED = 6;
const ONE_ROW = 3;
/** About four lines of a card. */
const MAX_OPENING_LENGTH = 110;

/** If no project is featured, falls back to the first ones with a real cover image. */
function featuredOf(projects: Project[]): Project[] {
  const featured = projects.filter(({ isFeatured }) => isFeatured);
  const pictured = projects.filter(({ cover, hasTile }) => cover && !hasTile);
  return featured.length > 0 ? featured.slice(0, MAX_FEATURED) : pictured.slice(0, ONE_ROW);
}

/** The first paragraph, or the first highlight of a project that has only those. */
function Opening({ block }: { block: Block }) {
  const { tag, children } = elementOf(block);
  const text = plainText([tag === "p" ? children : children.slice(0, 1)]);
  return (
    <OwnerText
      as="span"
      className={styles.about}
      text={shorten(text, MAX_OPENING_LENGTH)}
      lang={langOfNode(block)}
    />
  );
}

/** What a recruiter sees first: the title, the affiliations, the pitch and the featured projects. */
export default function Showcase({ layout }: FeatureProps) {
  const words = useWords("gallery", "lists");
  const { label, langs } = useShell().owner;
  const { pitch, projectGroups, shelf } = useResume();
  const featured = featuredOf(projectGroups.flatMap(({ projects }) => projects));
  // On a phone, the card above has the title and the affiliations.
  const isDesktop = layout === "desktop";
  const hasLists = !isDesktop && shelf && shelf.postCount + shelf.printCount > 0;
  if (!(isDesktop || pitch || featured[0] || hasLists)) return null;
  return (
    <div className={styles.showcase}>
      <div className={styles.pitch}>
        {isDesktop && <OwnerText as="h2" text={label} lang={langs?.label} />}
        {isDesktop && <Affiliations className={styles.affiliations} />}
        {pitch && <Prose blocks={[pitch]} />}
      </div>
      {featured.length > 0 && (
        <TitledSection title={words.featured}>
          <ul className={styles.projects}>
            {featured.map(({ id, path, title, lang, tags, tagLangs, cover, text, excerpt }) => (
              <li key={id}>
                <Link href={path ?? `${tabPath("project")}#${id}`}>
                  {cover && (
                    <SizedPicture
                      picture={cover}
                      displayWidth={[featured.length < ONE_ROW ? 300 : 192, 24, 1.6]}
                      className={styles.cover}
                      isDecorative
                    />
                  )}
                  <span>
                    <OwnerText as="strong" text={title} lang={lang} />{" "}
                    <Opening block={text[0] ?? excerpt ?? ""} />{" "}
                    <bdi className={styles.tags} lang={langIn(tagLangs, ...tags.slice(0, 2))}>
                      {tags.slice(0, 2).join(" · ")}
                    </bdi>
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </TitledSection>
      )}
      {/* The desktop has tabs for the diary and the album. */}
      {hasLists && (
        <div className={styles.lists}>
          {shelf.postCount > 0 && <ViewAllLink name="diary" label={words.diary} />}
          {shelf.printCount > 0 && <ViewAllLink name="album" label={words.album} />}
        </div>
      )}
    </div>
  );
}
