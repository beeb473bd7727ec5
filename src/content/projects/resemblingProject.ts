// Write-ups join projects by name, so a rename orphans one. This suggests the intended project.
import { slugOf } from "../../model/pages/slugs";
import type { FrontMatterMap } from "../documents/fields";
import type { DocumentEntry } from "../documents/readDocuments";
import { isTypoOf } from "../privacy/flags";
import type { WrittenProject } from "./projects";

const LINK_KEYS = "website link demo demoUrl live source github repo repository".split(" ");
const STOP_WORDS = new Set("the and for with from that this app project tool".split(" "));
/** The fraction of the shorter string's words that the other must contain. */
const NAME_OVERLAP = 0.6;
const TEXT_OVERLAP = 0.7;
const MIN_TEXT_WORDS = 4;

function wordsOf(text: string | undefined): string[] {
  const words = text?.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [];
  return [...new Set(words)].filter((word) => !/^\w\w?$/.test(word) && !STOP_WORDS.has(word));
}

function overlapOf(one: string[], other: string[]): number {
  const shared = one.filter((word) => other.includes(word));
  return shared.length / Math.min(one.length, other.length) || 0;
}

function areAlike(one: string, other: string): boolean {
  const [a = "", b = ""] = [one, other].map((name) => slugOf(name).replaceAll("-", ""));
  return (a !== "" && isTypoOf(a, b)) || overlapOf(wordsOf(one), wordsOf(other)) >= NAME_OVERLAP;
}

/** Links as they are compared: `https://github.com/You/app.git` is `you/app`. */
export const bareLinks = (...links: (string | undefined)[]) =>
  links.flatMap(
    (link) =>
      link?.toLowerCase().replace(/^(https?:\/\/)?(www\.)?(github\.com\/)?|(\.git|\/)$/g, "") ?? [],
  );

export const linksOfProject = ({ url, demo, github }: WrittenProject) =>
  bareLinks(url, demo, github);

export const linksOfWriteUp = (fields: FrontMatterMap) =>
  bareLinks(...LINK_KEYS.map((key) => fields.text(key)));

interface ComparedWriteUp {
  source: Pick<DocumentEntry["source"], "fields" | "slug">;
  originalTitle: string;
}

function similarityOf({ source, originalTitle }: ComparedWriteUp, project: WrittenProject): number {
  const { fields, slug } = source;
  const links = linksOfProject(project);
  const names = [project.originalName, project.name, project.slug].filter(
    (one) => one !== undefined,
  );
  const ownNames = [slug, fields.text("project") ?? originalTitle];
  const texts = [fields.text("description", "summary"), project.description].map(wordsOf);
  const [ownText = [], text = []] = texts;
  const signs = [
    linksOfWriteUp(fields).some((link) => links.includes(link)),
    ownNames.some((own) => names.some((name) => areAlike(own, name))),
    // A repository often keeps the project's old name.
    links.some((link) => link.endsWith(`/${slug}`)),
    texts.every(({ length }) => length >= MIN_TEXT_WORDS) &&
      overlapOf(ownText, text) >= TEXT_OVERLAP,
  ];
  return signs.filter(Boolean).length;
}

/** The most similar project, or any similar one that is hidden. */
export function resemblingProject(writeUp: ComparedWriteUp, projects: WrittenProject[]) {
  const alike = projects
    .map((project) => ({ project, similarity: similarityOf(writeUp, project) }))
    .filter(({ similarity }) => similarity > 0)
    .sort((a, b) => b.similarity - a.similarity)
    .map(({ project }) => project);
  return alike.find(({ hiddenBy }) => hiddenBy) ?? alike[0];
}

/** `projects` are the resume's projects that have no write-up. */
export function reportUnjoined(entry: DocumentEntry, projects: WrittenProject[]): void {
  if (entry.source.hiddenBy || projects.length === 0) return;
  const project = resemblingProject(entry, projects);
  const file = entry.source.file.name;
  const alone = "This joins no project of the resume, so it is a project of its own";
  if (!project) {
    entry.report({ severity: "note", file, message: `${alone}.` });
    return;
  }
  const name = project.originalName ?? project.name ?? project.slug;
  const resembles = `It resembles "${name}"${project.hiddenBy ? ", which is hidden" : ""}`;
  const fix = `To join them, add "project: ${name}" to its front matter. If it is another project, add that to the resume.`;
  const severity = project.hiddenBy ? "error" : "warning";
  entry.report({ severity, file, message: `${alone}. ${resembles}. ${fix}` });
}
