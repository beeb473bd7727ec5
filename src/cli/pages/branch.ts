import { RECORD_FILE } from "../../model/build/files";
import { PlainError } from "../../model/build/problems";
import { parseRecord } from "../../publish/output/record";
import type { Git } from "./git";
import type { Repository } from "./repository";

export const BRANCH = "gh-pages";
export const DOMAIN_FILE = "CNAME";
/** Without this file GitHub runs Jekyll, which drops names that start with "_" or ".". */
export const NO_JEKYLL_FILE = ".nojekyll";
const REF = `refs/heads/${BRANCH}`;

export interface PagesBranch {
  /** Empty when the branch does not exist yet. */
  commit: string;
  /** Files that no build wrote, which replacing the branch would delete. */
  addedByHand: string[];
  domain?: string;
}

/** Throws if the branch exists but was not created by Hompy. */
export async function readBranch(git: Git, { remote, label }: Repository): Promise<PagesBranch> {
  const unreadable = `${label} cannot be read. Create the repository, and check that git can log in to it.`;
  if (!(await git(["ls-remote", "--", remote, REF], unreadable)))
    return { commit: "", addedByHand: [] };
  await git(["fetch", "--quiet", "--depth=1", "--no-tags", "--", remote, REF], unreadable);
  const commit = await git(["rev-parse", "FETCH_HEAD"]);
  const paths = (await git(["ls-tree", "-rz", "--name-only", commit])).split("\0").filter(Boolean);
  const read = (path: string) => git(["cat-file", "blob", `${commit}:${path}`]);
  if (!paths.includes(RECORD_FILE)) {
    throw new PlainError(
      `${label} has a ${BRANCH} branch that Hompy did not make, and deploying would erase it. Rename that branch, or name another repository.`,
    );
  }
  const built = (parseRecord(await read(RECORD_FILE)) ?? []).map(({ path }) => path);
  // On macOS, git converts file names to Unicode NFC.
  const known = new Set(
    [...built, RECORD_FILE, NO_JEKYLL_FILE, DOMAIN_FILE].map((path) => path.normalize()),
  );
  return {
    commit,
    addedByHand: paths.filter((path) => !known.has(path.normalize())),
    domain: paths.includes(DOMAIN_FILE) ? await read(DOMAIN_FILE) : undefined,
  };
}

/** Force-pushes an orphan commit, so that a removed post does not stay in the branch's history. */
export async function replaceBranch(git: Git, { remote, label }: Repository, old: PagesBranch) {
  // Forced, since the owner's global ignore rules may match a built file.
  await git(["add", "--all", "--force"]);
  const tree = await git(["write-tree"]);
  const next = await git(["commit-tree", "--no-gpg-sign", "-m", "Publish the site", tree]);
  await git(
    ["push", "--quiet", `--force-with-lease=${REF}:${old.commit}`, "--", remote, `${next}:${REF}`],
    `The push to ${label} was refused. Check that you may write to it, and that ${BRANCH} allows force pushes.`,
  );
}
