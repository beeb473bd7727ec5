import { type MouseEvent, useEffect, useRef } from "react";
import type { Project } from "../../../../model/site/site";
import { useResume, useView, useWords } from "../../runtime/context";
import { replaceUrl } from "../../runtime/navigation/history";
import { Link } from "../../runtime/navigation/Link";
import { addressedElement } from "../../ui/document/fragmentTarget";
import { DraftMark } from "../../ui/lists/DraftMark";
import { Icon } from "../../ui/pictures/Picture";
import { SizedPicture } from "../../ui/pictures/SizedPicture";
import { directionOf } from "../../ui/text/direction";
import { Heading } from "../../ui/text/Heading";
import { Prose } from "../../ui/text/Prose";
import styles from "./Gallery.module.css";
import { ProjectLinks, ProjectTags } from "./ProjectLinks";
import { useKeptFilter } from "./useKeptFilter";

/** The style sheet has a rule for each. */
const MAX_FILTERS = 16;

const technologiesOf = ({ tags }: Project) => tags.flatMap((tag) => tag.split(/, ?/));
const uses = (project: Project, name: string) =>
  technologiesOf(project).some((one) => one.toLowerCase() === name.toLowerCase());

/** The commonest first, and among equals each project's language before its keywords. */
function filtersOf(projects: Project[]) {
  const ranked = projects
    .flatMap((project) => technologiesOf(project).map((name, rank) => ({ name, rank })))
    .sort((a, b) => a.rank - b.rank);
  const names = [...new Map(ranked.map(({ name }) => [name.toLowerCase(), name])).values()];
  return names
    .map((name) => ({ name, count: projects.filter((project) => uses(project, name)).length }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_FILTERS);
}

interface CardProps {
  project: Project;
  group?: string;
  /** The numbers of the filters that it passes. */
  filters: number[];
}

function Card({ project, group, filters }: CardProps) {
  const words = useWords("gallery");
  const { id, path, title, cover, byline, text, isFeatured, isDraft } = project;
  const kicker = [group, byline].filter(Boolean).join(" · ");
  return (
    <li id={id} className={styles.card} data-filters={filters.join(" ")}>
      {cover && <SizedPicture picture={cover} shown={[330, 90]} className={styles.cover} />}
      <div className={styles.text} dir={directionOf(title)}>
        <div className={styles.top}>
          <h3 dir="auto">
            {path ? (
              <Link href={path} className={styles.open}>
                {title}
              </Link>
            ) : (
              <a href={`#${id}`} onClick={showAddress}>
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
        {kicker && (
          <p className={styles.byline} dir="auto">
            {kicker}
          </p>
        )}
        {/* A project's own page has the rest. */}
        <div className={styles.description}>
          <Prose blocks={path ? text.slice(0, 1) : text} />
        </div>
        <ProjectTags {...project} />
        <ProjectLinks {...project} />
      </div>
    </li>
  );
}

/** The card is in view already, so only the address changes, ready to be copied. */
function showAddress(event: MouseEvent<HTMLAnchorElement>): void {
  event.preventDefault();
  replaceUrl(event.currentTarget.href);
}

/** Brings the card that the address names into view, and marks it. */
function useAddressedCard(): void {
  const { entry } = useView();
  useEffect(() => {
    const card = entry ? addressedElement() : null;
    if (!card?.matches("[data-filters]")) return;
    card.scrollIntoView({ block: "center" });
    card.toggleAttribute("data-addressed", true);
    return () => card.removeAttribute("data-addressed");
  }, [entry]);
}

export default function Gallery() {
  const words = { ...useWords("gallery"), ...useWords("navigation") };
  const groups = useResume().projectGroups;
  const projects = groups.flatMap((group) => group.projects);
  const filters = filtersOf(projects);
  const form = useRef<HTMLFormElement>(null);
  useKeptFilter(form);
  useAddressedCard();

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
            {filters.map(({ name, count }, index) => (
              <label key={name}>
                <input type="radio" name="filter" value={index} />
                <bdi>{name}</bdi> {count > 1 && <small>{count}</small>}
              </label>
            ))}
          </fieldset>
        </form>
      )}
      <ul className={styles.cards}>
        {groups.flatMap(({ name, projects }) =>
          projects.map((project) => (
            <Card
              key={project.id}
              project={project}
              group={name === words.projects ? undefined : name}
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
