import { statSync } from "node:fs";
import { withFolderLock } from "../../disk/folderLock";
import { readClone } from "../../importers/repository/clone";
import { parseGitHubSource, readGitHub } from "../../importers/repository/github";
import { type Repository, UnavailableError } from "../../importers/repository/repository";
import { cacheAcrossBuilds } from "../../model/build/buildCache";
import { PlainError } from "../../model/build/problems";
import { gitIn } from "../pages/git";
import { addWriteUp } from "./addWriteUp";
import { matchOf } from "./placement";
import { readSiteProjects } from "./siteProjects";

/** A source for a message, without any password or token. */
const labelOf = (source: string) => source.replace(/^(\w+:\/\/).*@|^[^/@]+@|[?#].*/g, "$1");

function openClone(source: string): Promise<Repository> {
  if (statSync(source, { throwIfNoEntry: false })?.isDirectory())
    return readClone(source, gitIn(source));
  const hint = "Name a clone's folder, github.com/USER/REPO or github.com/USER.";
  throw new PlainError(`"${labelOf(source)}" is no folder, and is not on GitHub. ${hint}`);
}

/**
 * Adds a write-up for each source, one whole repository at a time.
 * Throws a PlainError if the site cannot be read. Any later problem is the `failure`.
 */
export async function addProjects(
  directory: string,
  sources: string[],
  { publish, report }: { publish?: boolean; report(line: string): void },
): Promise<{ added: number; failure?: string }> {
  const nextCache = cacheAcrossBuilds();
  const { root } = await readSiteProjects(directory, nextCache());
  const queue = [...new Set(sources)];
  const failures: string[] = [];
  let added = 0;

  async function addOne(source: string): Promise<void> {
    const { user, name } = parseGitHubSource(source) ?? {};
    const site = await readSiteProjects(directory, nextCache());
    function isKept(repository: Pick<Repository, "name" | "url">): boolean {
      const { writeUp, isOwn, project } = matchOf(repository, site);
      const owner = isOwn || project ? "its write-up" : "a write-up of the same name";
      if (writeUp) report(`Skipped ${repository.name}, since ${writeUp} is ${owner}`);
      return writeUp !== undefined;
    }
    // Checked before any request, and again after it, since the repository may have been renamed.
    if (name && isKept({ name, url: `https://github.com/${user}/${name}` })) return;
    const repository = await (user && name ? readGitHub(user, name) : openClone(source));
    if (isKept(repository)) return;
    const lines = await addWriteUp(repository, site, publish);
    added++;
    for (const line of lines) report(line);
  }

  for (const [index, source] of queue.entries()) {
    try {
      await withFolderLock(root, () => addOne(source));
    } catch (error) {
      if (!(error instanceof PlainError)) throw error;
      failures.push(error.message);
      if (!(error instanceof UnavailableError)) continue;
      const left = queue.slice(index).map(labelOf).join(", ");
      failures.push(
        `Still to add: ${left}. Try again later: what was added is kept, and is skipped.`,
      );
      break;
    }
  }
  return { added, failure: failures.join("\n") || undefined };
}
