import { type MouseEvent, useEffect, useRef } from "react";
import { langIn, sharedLang } from "../../../../model/i18n/languages";
import type { Project, ProjectGroup } from "../../../../model/site/site";
import { useResume, useView, useWords } from "../../runtime/context";
import type { FeatureProps } from "../../runtime/loading/Feature";
import { replaceUrl } from "../../runtime/navigation/history";
import { Link } from "../../runtime/navigation/Link";
import { fragmentTarget } from "../../runtime/places/fragmentTarget";
import { DraftMark } from "../../ui/lists/DraftMark";
import { Icon } from "../../ui/pictures/SafeImage";
import { SizedPicture } from "../../ui/pictures/SizedPicture";
import { directionOf } from "../../ui/text/direction";
import { Heading } from "../../ui/text/Heading";
import { OwnerText } from "../../ui/text/OwnerText";
import { Prose } from "../../ui/text/Prose";
import styles from "./Gallery.module.css";
import { ProjectLinks, ProjectTags } from "./ProjectLinks";
import { useSavedFilter } from "./useSavedFilter";

/** Gallery.module.css has one selector per filter. */
const MAX_FILTERS = 16;

const technologiesOf = ({ tags, tagLangs }: Project) =>
  tags.flatMap((tag) => tag.split(/, ?/).map((name) => ({ name, lang: langIn(tagLangs, tag) })));
const uses = (project: Project, name: string) =>
  technologiesOf(project).some((one) => one.name.toLowerCase() === name.toLowerCase());

/** Sorted by use count. On a tie, a project's earlier tags (its language) come first. */
function filtersOf(projects: Project[]) {
  const ranked = projects
    .flatMap((project) => technologiesOf(project).map((one, rank) => ({ ...one, rank })))
    .sort((a, b) => a.rank - b.rank);
  return [...new Map(ranked.map((one) => [one.name.toLowerCase(), one])).values()]
    .map((one) => ({ ...one, count: projects.filter((project) => uses(project, one.name)).length }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_FILTERS);
}

interface CardProps {
  project: Project;
  group?: ProjectGroup;
  /** The indices of the filters that the project matches. */
  filters: number[];
  isInView: boolean;
}

function Card({ project, group, filters, isInView }: CardProps) {
  const words = useWords("gallery");
  const { id, path, title, lang, cover, byline, bylineLang, text, excerpt, isFeatured, isDraft } =
    project;
  const kicker = [group?.name, byline].filter(Boolean).join(" · ");
  const kickerLang = sharedLang([...(group ? [group.lang] : []), ...(byline ? [bylineLang] : [])]);
  return (
    <li id={id} className={styles.card} data-filters={filters.join(" ")}>
      {cover && (
        <SizedPicture
          picture={cover}
          displayWidth={[288, 78, 1.6]}
          inView={isInView ? "desktop" : undefined}
          className={styles.cover}
        />
      )}
      <div className={styles.text} dir={directionOf(title)}>
        <div className={styles.top}>
          <h3 dir="auto" lang={lang}>
            {path ? (
              <Link href={path} className={styles.open}>
                {title}
              </Link>
            ) : (
              <a href={`#${id}`} onClick={setUrlFragment}>
                {title}
              </a>
            )}
          </h3>
          {isFeatured && (
            <span className={styles.featured}>
              <Icon name="star" size={16} />
              {words.featuredMark}
            </span>
          )}
          {isDraft && <DraftMark />}
        </div>
        <OwnerText as="p" className={styles.byline} text={kicker} lang={kickerLang} />
        {/* With a write-up page, show only the first block. */}
        <div className={styles.description}>
          <Prose blocks={excerpt ? [excerpt] : path ? text.slice(0, 1) : text} />
        </div>
        <ProjectTags {...project} />
        <ProjectLinks {...project} />
      </div>
    </li>
  );
}

/** Updates the URL for copying, without scrolling: the card is already in view. */
function setUrlFragment(event: MouseEvent<HTMLAnchorElement>): void {
  event.preventDefault();
  replaceUrl(event.currentTarget.href);
}

/** Highlights the card that the URL fragment names. */
function useFragmentCard(): void {
  const { entry } = useView();
  useEffect(() => {
    const card = entry ? fragmentTarget() : null;
    if (!card?.matches("[data-filters]")) return;
    card.toggleAttribute("data-targeted", true);
    return () => card.removeAttribute("data-targeted");
  }, [entry]);
}

export default function Gallery({ layout }: FeatureProps) {
  const words = useWords("gallery", "navigation");
  const groups = useResume().projectGroups;
  const projects = groups.flatMap((group) => group.projects);
  const filters = filtersOf(projects);
  const form = useRef<HTMLFormElement>(null);
  useSavedFilter(form);
  useFragmentCard();

  return (
    <div className={styles.gallery}>
      <Heading count={projects.length}>{words.projects}</Heading>
      {filters.length > 1 && projects.length > 1 && (
        <form ref={form} autoComplete="off">
          <fieldset className={styles.filters} aria-label={words.technology}>
            <label>
              <input type="radio" name="filter" value="all" defaultChecked />
              {words.anyTechnology}
            </label>
            {filters.map(({ name, lang, count }, index) => (
              <label key={name}>
                <input type="radio" name="filter" value={index} />
                <bdi lang={lang}>{name}</bdi> {count > 1 && <small>{count}</small>}
              </label>
            ))}
          </fieldset>
        </form>
      )}
      <ul className={styles.cards}>
        {groups.flatMap((group) =>
          group.projects.map((project) => (
            <Card
              key={project.id}
              project={project}
              isInView={layout === "desktop" && project === projects[0]}
              group={group.name === words.projects ? undefined : group}
              filters={filters.flatMap((filter, index) =>
                uses(project, filter.name) ? index : [],
              )}
            />
          )),
        )}
      </ul>
    </div>
  );
}
