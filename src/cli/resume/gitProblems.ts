import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Diagnostic } from "../../model/build/problems";
import { shellQuote } from "../../model/text/escape";

/** Warns if git tracks the applications, or would add them. Silent without git or a repository. */
export async function gitProblems(root: string, folder: string): Promise<Diagnostic[]> {
  const git = (...args: string[]) =>
    promisify(execFile)("git", args, { cwd: root }).then(
      ({ stdout }) => stdout,
      () => "",
    );
  const listed = (...flags: string[]) =>
    git("ls-files", ...flags, "--", `:(literal)${folder}`, ":!*.gitignore");
  const [tracked, unignored, rule] = await Promise.all([
    listed("--cached"),
    listed("--others", "--exclude-standard"),
    git("check-ignore", "--verbose", "--no-index", "--", folder),
  ]);
  if (!tracked && !unignored) return [];

  const state = tracked ? "Git tracks this folder" : "Git does not ignore this folder";
  const risk = `${state}, so whoever can read the repository sees where you applied.`;
  // A negated rule is the owner's own decision.
  if (/:\d+:!/.test(rule)) return [{ severity: "note", file: folder, message: risk }];
  const untrack = `, and run \`git rm -r --cached ${shellQuote(folder)}\`. Earlier commits keep their copies`;
  const fix = `Add "/${folder}/" to .gitignore${tracked ? untrack : ""}. In a private repository, "!/${folder}/" says that you mean it.`;
  return [{ severity: "warning", file: folder, message: `${risk} ${fix}` }];
}
