// Decides which project a repository belongs to, and what its write-up is named.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { splitFrontMatter } from "../../content/documents/frontMatter";
import { stemOf } from "../../content/folder/listing";
import { slugsOfWriteUp } from "../../content/projects/gallery";
import type { WrittenProject } from "../../content/projects/projects";
import {
  bareLinks,
  linksOfProject,
  linksOfWriteUp,
  resemblingProject,
} from "../../content/projects/resemblingProject";
import type { Repository } from "../../importers/repository/repository";
import { identityOf, writeUpText } from "../../importers/repository/writeUp";
import { foldFileName } from "../../model/build/files";
import { slugOf, uniqueNames } from "../../model/pages/slugs";
import type { SiteProjects } from "./siteProjects";

/** A file or a folder with one of these names is not published as a write-up. */
const SPECIAL_NAMES = "readme index draft drafts private templates node_modules".split(" ");

const slugsOfProject = ({ slug, name }: WrittenProject) =>
  [slug, name].flatMap((one) => slugOf(one ?? "") || []);

/** The resume's project with the same URL or else the same name, and any write-up it has. */
export function matchOf(repository: Pick<Repository, "name" | "url">, site: SiteProjects) {
  const [slug, [link = ""]] = [slugOf(repository.name), bareLinks(identityOf(repository))];
  const matches = [
    ...site.projects.filter((one) => linksOfProject(one).includes(link)),
    ...site.projects.filter((one) => slugsOfProject(one).includes(slug)),
  ];
  const project = matches.find(({ hiddenBy }) => hiddenBy) ?? matches[0];
  const slugs = project ? slugsOfProject(project) : [slug];
  const entries = site.pageSources.flatMap(({ entry }) => entry ?? []);
  // A clone that had no remote is remembered by its name.
  const added = entries.find(({ source: { fields } }) =>
    [...bareLinks(fields.text("importedFrom")), ...linksOfWriteUp(fields)].some(
      (one) => one === link || one === repository.name.toLowerCase(),
    ),
  );
  const namesake = entries.find((entry) =>
    slugsOfWriteUp(entry).some((one) => slugs.includes(one)),
  );
  return { project, writeUp: (added ?? namesake)?.source.file.name, isOwn: added !== undefined };
}

/** A name that no file has, and that joins no other project. */
export function freeNameOf(name: string, own: WrittenProject | undefined, site: SiteProjects) {
  const folder = join(site.root, site.folder);
  const taken = [
    ...SPECIAL_NAMES,
    ...(existsSync(folder) ? readdirSync(folder) : []).map((one) => foldFileName(stemOf(one))),
    ...site.projects.filter((one) => one !== own).flatMap(slugsOfProject),
    ...site.pageSources.flatMap(({ entry }) => (entry ? slugsOfWriteUp(entry) : [])),
  ];
  return uniqueNames(taken)(slugOf(name).replace(/^[_-]+/, "") || "project");
}

/** The project that `hompy check` would suggest for a write-up with this front matter. */
export function resemblanceOf(head: { title: string }, slug: string, site: SiteProjects) {
  const { fields } = splitFrontMatter(writeUpText(head, ""), () => {});
  const written = site.pageSources.flatMap(({ entry, project }) => (entry ? (project ?? []) : []));
  const projects = site.projects.filter((project) => !written.includes(project));
  return resemblingProject({ source: { fields, slug }, originalTitle: head.title }, projects);
}
