import { execFile } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { codeOf, messageOf, PlainError } from "../../model/build/problems";

/** Runs git and resolves to its stdout. On an error, `failure` precedes git's own message. */
export type Git = (args: string[], failure?: string) => Promise<string>;

/** Keeps the owner's name, email address and time zone out of the public commit. */
const IDENTITY = {
  GIT_AUTHOR_NAME: "Hompy",
  GIT_AUTHOR_EMAIL: "hompy@invalid",
  GIT_COMMITTER_NAME: "Hompy",
  GIT_COMMITTER_EMAIL: "hompy@invalid",
  TZ: "UTC",
};
/** Inside a git hook, these variables point at the site's source repository. */
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|NAMESPACE)$/;
/** Overrides the owner's git config, which could convert line endings or put images in LFS. */
const ATTRIBUTES = "* -text -filter -ident -working-tree-encoding\n";

/** Git in the folder `cwd`, whatever repository the environment names. */
export function gitIn(cwd: string, variables: Record<string, string> = {}): Git {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !REPOSITORY_VARIABLES.test(name),
  );
  const env = { ...Object.fromEntries(inherited), ...variables };
  return async (args, failure = `git ${args[0]} failed.`) => {
    try {
      const options = { env, cwd, maxBuffer: Number.POSITIVE_INFINITY };
      return (await promisify(execFile)("git", args, options)).stdout.trimEnd();
    } catch (error) {
      if (codeOf(error) === "ENOENT")
        throw new PlainError("This needs git, which is not on PATH. Install it: git-scm.com");
      // Prefer stderr: Node's message repeats the command, including any token in the remote URL.
      const output = error instanceof Error && "stderr" in error ? error.stderr : messageOf(error);
      throw new PlainError(`${failure}\n${String(output).trimEnd()}`);
    }
  };
}

export async function scratchRepository(gitDir: string, workTree: string): Promise<Git> {
  const git = gitIn(workTree, { ...IDENTITY, GIT_DIR: gitDir, GIT_WORK_TREE: workTree });
  await mkdir(workTree, { recursive: true });
  await mkdir(join(gitDir, "info"), { recursive: true });
  await git(["init", "--quiet", "--template="]);
  await writeFile(join(gitDir, "info", "attributes"), ATTRIBUTES);
  return git;
}
