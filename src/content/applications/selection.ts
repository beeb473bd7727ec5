// Selects from the resume what an application asks for, and names what matches nothing.
import { distance } from "fastest-levenshtein";
import { type Diagnostic, type Report, snippetOf } from "../../model/build/problems";
import type { PagedProject, WrittenProject } from "../projects/projects";
import { filterItems, type Placement } from "../resume/outlets";
import type { DocumentContent } from "../resume/resumeDocument";
import { deepTags, splitTags } from "../resume/tags";
import type { WrittenApplication } from "../schema/application";
import { includesName, nearestName, normalizeKey } from "../schema/jsonSchema";
import type { SourceFile } from "../schema/source";
import type { LoadedEdition } from "../site/readEdition";
import { itemsOf, matchItems, type ResumeItem } from "./items";

/** An item, with what decides whether it is printed. */
export interface Choice extends ResumeItem {
  /** By `focus` and `projects` alone. */
  byDefault: boolean;
  /** The names in these keys that refer to it. */
  omit: string[];
  include: string[];
}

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
  application: WrittenApplication,
  source: SourceFile,
  editions: [own: LoadedEdition, first: LoadedEdition],
  report: Report,
): Pick<DocumentContent, "resume" | "projects"> & { choices: Choice[] } {
  const { focus, projects: names } = application;
  const [edition] = editions;
  const { resume, projects } = edition.forPrint;
  const warnAt = (key: string) => (index: number, problem: string) =>
    report(source.problem("warning", source.itemPath(key, index), problem));
  const known = deepTags([resume, projects]);
  for (const tag of focus.filter((one) => !includesName(known, one))) {
    const hint = nearestHint(tag, known, `Write "for: [${tag}]" on an entry or a highlight.`);
    report(source.problem("warning", ["focus"], `Nothing in the resume is for "${tag}". ${hint}`));
  }
  const named = names && namedProjects(names, edition, warnAt("projects"));
  const isInFocus = ({ for: tags = [] }: Placement) =>
    !focus[0] || !tags[0] || tags.some((tag) => includesName(focus, tag));

  const items = itemsOf(edition.forPrint, editions[1].forPrint);
  const [omitted, included] = (["omit", "include"] as const).map((key) =>
    matchItems(application[key], items, (index, name, taken) => {
      const hint = taken
        ? `It is taken for "${snippetOf(taken.label)}".`
        : nearestHint(
            name,
            items.flatMap((one) => one.names.slice(0, 1)),
            "",
          );
      warnAt(key)(index, `No entry or highlight is "${snippetOf(name)}". ${hint}`);
    }),
  );
  const choices = items.map((item): Choice => {
    const isListed = named?.some(({ written }) => written === item.value);
    const isProject = item.section === "projects" && !item.isBullet;
    const byDefault = isProject && named ? Boolean(isListed) : isInFocus(Object(item.value));
    return {
      ...item,
      byDefault,
      omit: omitted?.get(item) ?? [],
      include: included?.get(item) ?? [],
    };
  });
  const dropped = choices.filter(
    ({ byDefault, omit, include }) => omit[0] || !(byDefault || include[0]),
  );
  const stays = (value: unknown, list?: unknown[]) =>
    !dropped.some((one) => one.value === value && (!one.isBullet || one.list === list)) &&
    // Profiles have tags too, but cannot be named.
    (items.some((one) => one.value === value) || isInFocus(Object(value)));
  const ordered = [...new Set([...(named ?? []), ...projects])];
  return {
    resume: filterItems(resume, stays),
    projects: ordered.filter(({ written }) => stays(written)).map((one) => filterItems(one, stays)),
    choices,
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
