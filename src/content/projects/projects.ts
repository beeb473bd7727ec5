import type { Words } from "../../model/i18n/words";
import { groupBy } from "../../model/pages/paging";
import type { Project, ProjectGroup, ProjectLink } from "../../model/site/site";
import type { JsonResume } from "../schema/resume";
import { formatPeriod } from "../text/dates";
import { joinFilled } from "../text/joinFilled";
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

export function toProject(project: WrittenProject, words: Words): Project | undefined {
  const page = linkOrText(project.url);
  const demo = linkOrText(project.demo);
  const source = linkOrText(project.github?.replace(/^[\w-]+\/[\w.-]+$/, "https://github.com/$&"));
  const links = linksOf({ page: page.link, demo: demo.link, source: source.link }, words);
  const text = [
    ...blocksOf(project.description, project.highlights),
    ...page.notes,
    ...demo.notes,
    ...source.notes,
  ];
  const tags = tagsOf(project);
  const byline = joinFilled(
    [project.roles.join(", "), project.entity, formatPeriod(project, words)],
    " · ",
  );
  if (!(project.name ?? project.type ?? byline ?? text[0] ?? tags[0] ?? links[0])) return undefined;
  const title = project.name ?? shiftTitle(text) ?? words.project;
  return { title, tags, byline, text, links };
}

function groupNameOf(type: string | undefined, words: Words): string {
  const kind = KINDS.find((known) => known === type);
  if (kind) return words[`${kind}Projects`];
  // Capitalize an all-lower-case type, since it becomes a heading.
  return type?.replace(/^[a-z](?=[a-z -]*$)/, (first) => first.toUpperCase()) ?? words.projects;
}

/** Groups by `type`, in order of first appearance. */
export function groupProjects(typed: { type?: string; project: Project }[], words: Words) {
  const groups = groupBy(typed, ({ type = words.projects }) => [type.toLowerCase()]);
  return [...groups.values()].map(
    (members): ProjectGroup => ({
      name: groupNameOf(members[0]?.type, words),
      projects: members.map(({ project }) => project),
    }),
  );
}

export function projectGroupsOf({ projects }: JsonResume, words: Words): ProjectGroup[] {
  const typed = projects.flatMap((written) => {
    const project = toProject(written, words);
    return project ? [{ type: written.type, project }] : [];
  });
  return groupProjects(typed, words);
}
