import type { Words } from "../../model/i18n/words";
import { groupBy } from "../../model/pages/paging";
import type { Project, ProjectGroup, ProjectLink } from "../../model/site/site";
import { joinFilled } from "../../model/text/joinFilled";
import { type LangOf, langsOf } from "../languages/textLanguages";
import type { JsonResume } from "../schema/resume";
import { formatPeriod } from "../text/dates";
import { linkOrText } from "../text/links";
import { blocksOf, shiftTitle } from "../text/prose";

/** The kinds that JSON Resume's schema suggests for `type`. */
const KINDS = ["application", "conference", "presentation", "talk", "volunteering"] as const;

function linksOf(
  { page, demo, source }: Partial<Record<"page" | "demo" | "source", string>>,
  words: Words,
): ProjectLink[] {
  const named = (url: string, label: string, shortLabel = label) => ({ url, label, shortLabel });
  const plain = (url: string) => {
    const isOnGitHub = new URL(url).hostname.split(".").includes("github");
    return named(url, isOnGitHub ? words.viewOnGitHub : words.viewProject, words.mobileLink);
  };
  const shown = demo ?? (source && page !== source ? page : undefined);
  const other = page === shown || page === source ? undefined : page;
  if (!shown) return [page ?? source ?? []].flat().map(plain);
  return [
    named(shown, words.projectDemo),
    ...(source ? [named(source, words.projectSource)] : []),
    ...(other ? [plain(other)] : []),
  ];
}

function tagsOf({ language, keywords }: WrittenProject): string[] {
  const named = language?.split(/, ?/) ?? [];
  return [
    ...new Set([
      ...(language ? [language] : []),
      ...keywords.filter((one) => !named.includes(one)),
    ]),
  ];
}

export type WrittenProject = JsonResume["projects"][number];

/** A project with what its write-up adds, and the path of its page if it has one. */
export interface PagedProject {
  written: WrittenProject;
  path?: string;
}

export function toProject(
  project: WrittenProject,
  words: Words,
  langOf: LangOf,
): Project | undefined {
  const page = linkOrText(project.url);
  const demo = linkOrText(project.demo);
  const source = linkOrText(project.github?.replace(/^[\w-]+\/[\w.-]+$/, "https://github.com/$&"));
  const links = linksOf({ page: page.link, demo: demo.link, source: source.link }, words);
  const text = [
    ...blocksOf(project.description, project.highlights, langOf),
    ...page.notes,
    ...demo.notes,
    ...source.notes,
  ];
  const tags = tagsOf(project);
  const [{ name, roles, entity }, period] = [project, formatPeriod(project, words)];
  const byline = joinFilled([roles.join(", "), entity, period], " · ");
  const bylineLang = langOf(...roles, entity, period);
  if (!(name ?? project.type ?? byline ?? text[0] ?? tags[0] ?? links[0])) return undefined;
  const { title = words.project, lang } =
    (name ? { title: name, lang: langOf(name) } : shiftTitle(text)) ?? {};
  return { title, lang, tags, tagLangs: langsOf(tags, langOf), byline, bylineLang, text, links };
}

export function groupHeadingOf(type: string | undefined, words: Words, langOf: LangOf) {
  const kind = KINDS.find((known) => known === type);
  if (kind) return { name: words[`${kind}Projects`] };
  // Capitalize an all-lower-case type, since it becomes a heading.
  const name = type?.replace(/^[a-z](?=[a-z -]*$)/, (first) => first.toUpperCase());
  return { name: name ?? words.projects, lang: langOf(type) };
}

type TypedProject = { type?: string; project: Project };

/** In order of first appearance. */
function byType<Item>(items: Item[], typeOf: (item: Item) => string | undefined, words: Words) {
  return [...groupBy(items, (item) => [(typeOf(item) ?? words.projects).toLowerCase()]).values()];
}

/** The order in which the site's groups show the projects. */
export const inGroupOrder = (projects: PagedProject[], words: Words) =>
  byType(projects, ({ written }) => written.type, words).flat();

export function groupProjects(typed: TypedProject[], words: Words, langOf: LangOf) {
  return byType(typed, ({ type }) => type, words).map(
    (members): ProjectGroup => ({
      ...groupHeadingOf(members[0]?.type, words, langOf),
      projects: members.map(({ project }) => project),
    }),
  );
}

export function projectGroupsOf({ projects }: JsonResume, words: Words, langOf: LangOf) {
  const typed = projects.flatMap((written) => {
    const project = toProject(written, words, langOf);
    return project ? [{ type: written.type, project }] : [];
  });
  return groupProjects(typed, words, langOf);
}
