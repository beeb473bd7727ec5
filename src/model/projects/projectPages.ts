import type { Demo } from "../embeds/embed";
import { shorten, titledList } from "../pages/descriptions";
import { type Page, subpageOf } from "../pages/page";
import type { Project, Site } from "../site/site";
import { containsImage } from "../text/document";
import { plainText } from "../text/richText";

const MAX_LISTED_PROJECTS = 12;

export function projectsOf({ resume }: Pick<Site, "resume">): Project[] {
  return resume.projectGroups.flatMap(({ projects }) => projects);
}

export const demosOf = (site: Site): Demo[] => projectsOf(site).flatMap(({ app }) => app ?? []);

export function describeProjects(site: Site): string {
  const titles = projectsOf(site).map(({ title }) => title);
  return shorten(titledList(site.words.projects, titles));
}

function ifAny<Item>(items: (Item | undefined)[]): Item[] | undefined {
  const given = [...new Set(items)].filter((one) => one !== undefined);
  return given.length > 0 ? given : undefined;
}

export function projectPagesOf(site: Site): Page[] {
  const paged = projectsOf(site).flatMap((project) => {
    const writeUp = site.writeUps?.[project.path ?? ""];
    return project.path && writeUp ? [{ ...writeUp, project, path: project.path }] : [];
  });
  const projects = paged
    .slice(0, MAX_LISTED_PROJECTS)
    .map(({ path, project }) => ({ path, title: project.title, lang: project.lang }));
  return paged.map(({ path, project, document, excerpt, video, pictures }) => ({
    ...subpageOf(site, "project", path, project.title),
    description: shorten(plainText(project.text) || excerpt || project.title),
    embeds: ifAny([...(document?.embeds ?? []), video?.kind, project.app?.kind]),
    kind: "writeUp",
    content: {
      project,
      document,
      video: video?.src ? video : undefined,
      pictures: pictures.filter(({ src }) => src),
      projects,
      hasCoverInText: containsImage(document?.nodes ?? [], project.cover?.src ?? "") || undefined,
    },
  }));
}
