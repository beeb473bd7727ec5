// Selects from the resume what an application asks for, and names what matches nothing.
import { distance } from "fastest-levenshtein";
import type { Diagnostic, Report } from "../../model/build/problems";
import type { PagedProject, WrittenProject } from "../projects/projects";
import { filterItems, type Placement } from "../resume/outlets";
import type { DocumentContent } from "../resume/resumeDocument";
import { deepTags, splitTags } from "../resume/tags";
import type { WrittenApplication } from "../schema/application";
import { includesName, nearestName, normalizeKey } from "../schema/jsonSchema";
import type { SourceFile } from "../schema/source";
import type { LoadedEdition } from "../site/readEdition";

/** Always names one, however far: a short list of names has an obvious best guess. */
export function nearestHint(written: string, names: string[], none: string): string {
  const gapTo = (name: string) =>
    distance(normalizeKey(written).slice(0, 100), normalizeKey(name)) - name.length / 2;
  const [nearest] = names.toSorted((a, b) => gapTo(a) - gapTo(b));
  return nearest ? `The nearest is "${nearestName(written, names) ?? nearest}".` : none;
}

const namesOf = ({ name, originalName, slug }: WrittenProject) =>
  [name, originalName, slug].filter((one) => one !== undefined);

function namedProjects(
  names: string[],
  { forPrint, written: { resume } }: LoadedEdition,
  warn: (index: number, problem: string) => void,
): PagedProject[] {
  const known = forPrint.projects.flatMap(({ written }) => namesOf(written));
  const named = (name: string) =>
    forPrint.projects.filter(({ written }) => includesName(namesOf(written), name));
  const found = names.flatMap((name, index) => {
    // People write several names as "a, b", but a name may have a comma too.
    const matches = [[name], splitTags(name)].map((parts) => parts.map(named));
    const whole = matches.find((parts) => parts.every((projects) => projects[0]));
    if (whole) return whole.flat();
    const isWithheld = resume.projects.some((project) => includesName(namesOf(project), name));
    const problem = isWithheld
      ? `"${name}" is hidden or has "only: site", so it is left out.`
      : `No project is named "${name}". ${nearestHint(name, known, "The resume has none.")}`;
    warn(index, problem);
    return [];
  });
  return [...new Set(found)];
}

/** What has no `for` always stays, and so does a project that is chosen by name. */
export function select(
  { focus, projects: names }: WrittenApplication,
  source: SourceFile,
  edition: LoadedEdition,
  report: Report,
): Pick<DocumentContent, "resume" | "projects"> {
  const { resume, projects } = edition.forPrint;
  const known = deepTags([resume, projects]);
  for (const tag of focus.filter((one) => !includesName(known, one))) {
    const hint = nearestHint(tag, known, `Write "for: [${tag}]" on an entry or a highlight.`);
    report(source.problem("warning", ["focus"], `Nothing in the resume is for "${tag}". ${hint}`));
  }
  const stays = ({ for: tags = [] }: Placement) =>
    !focus[0] || !tags[0] || tags.some((tag) => includesName(focus, tag));
  const chosen = names
    ? namedProjects(names, edition, (index, problem) =>
        report(source.problem("warning", source.itemPath("projects", index), problem)),
      )
    : projects.filter(({ written }) => stays(written));
  return {
    resume: filterItems(resume, stays),
    projects: chosen.map((project) => filterItems(project, stays)),
  };
}

/** `focus` is that of all applications. An unused tag that is near one of them is a typo. */
export function unusedTags(source: SourceFile, focus: string[]): Diagnostic[] {
  const named: string[] = [];
  return source.texts.flatMap(({ path, text }) =>
    (path.at(-2) === "for" ? splitTags(text) : []).flatMap((tag) => {
      if (includesName([...focus, ...named], tag)) return [];
      const meant = nearestName(tag, focus);
      if (!meant) named.push(tag);
      const hint = meant ? `Did you mean "${meant}"?` : nearestHint(tag, focus, "");
      const problem = `No application has "${tag}" as its focus. ${hint}`;
      return source.problem(meant ? "warning" : "note", path, problem);
    }),
  );
}
