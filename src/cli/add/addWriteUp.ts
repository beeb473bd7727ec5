import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../../disk/writeAtomically";
import { countOfMedia } from "../../importers/repository/media";
import { readReadme } from "../../importers/repository/readme";
import type { Repository } from "../../importers/repository/repository";
import { frontMatterOf, writeUpText } from "../../importers/repository/writeUp";
import { PlainError } from "../../model/build/problems";
import { freeNameOf, matchOf, resemblanceOf } from "./placement";
import type { SiteProjects } from "./siteProjects";

/** Writes a repository's write-up and its media. Resolves to the lines that say what was done. */
export async function addWriteUp(repository: Repository, site: SiteProjects, publish = false) {
  const { project } = matchOf(repository, site);
  const slug = freeNameOf(repository.name, project, site);
  const readme = await readReadme(repository, slug);
  const head = frontMatterOf(repository, readme);
  // The README's spelling of the name must not join another project by accident.
  const byTitle = matchOf({ name: head.title }, site);
  if (!project && (byTitle.project || byTitle.writeUp)) head.title = repository.name;
  const joined = project?.slug ?? project?.name;
  const similar = project ? undefined : resemblanceOf(head, slug, site);
  const whyDraft = (project ?? similar)?.hiddenBy
    ? "that project is hidden in the resume"
    : !(repository.isPublic || publish) && "the repository is not known to be public";
  const fields = {
    ...head,
    // Beside the resume's cover, the picture would be on the page twice.
    cover: project?.cover ? undefined : head.cover,
    project: joined,
    publish: site.needsOptIn || undefined,
    draft: whyDraft ? true : undefined,
  };
  // The write-up comes last, so that it is never there without its pictures.
  const writeUp = { name: `${slug}.md`, bytes: Buffer.from(writeUpText(fields, readme.text)) };
  const files = [...readme.files, writeUp].map(({ name, bytes }) => ({ path: name, bytes }));
  const settings = await site.prepareFolder();
  const folder = join(site.root, site.folder);
  await writeAtomically(folder, files, {
    beforeRename() {
      const made = files.find(({ path }) => existsSync(join(folder, path)));
      if (made) throw new PlainError(`${made.path} was made meanwhile, and is kept. Try again.`);
    },
  });
  const media = countOfMedia(readme.files.length);
  const other = similar?.name ?? similar?.slug;
  return [
    settings && `Added "writeUps: ${site.folder}" to ${settings}`,
    `Wrote ${site.folder}/${writeUp.name}${readme.files[0] ? `, with ${media}` : ""}`,
    joined && `  It joins "${project?.name ?? joined}" in the resume.`,
    other &&
      `  It resembles "${other}" in the resume. To join them, add "project: ${other}" to it.`,
    whyDraft &&
      `  It is a draft, since ${whyDraft}.${(project ?? similar)?.hiddenBy ? "" : ' To publish it, remove "draft: true".'}`,
    ...readme.notes.map((note) => `  ${note}`),
  ].flatMap((line) => line || []);
}
