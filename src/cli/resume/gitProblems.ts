// Warns where git would publish an application.
import { execFile } from "node:child_process";
import { basename, dirname, resolve } from "node:path";
import { promisify } from "node:util";
import type { Diagnostic } from "../../model/build/problems";
import { shellQuote } from "../../model/text/escape";

/** What git would publish of a file or folder in `cwd`. Nothing without git or a repository. */
async function exposureOf(cwd: string, name: string) {
  const git = (...args: string[]) =>
    promisify(execFile)("git", args, { cwd }).then(
      ({ stdout }) => stdout,
      () => "",
    );
  const listed = (...flags: string[]) =>
    git("ls-files", ...flags, "--", `:(literal)${name}`, ":!*.gitignore");
  const [tracked, unignored, rule] = await Promise.all([
    listed("--cached"),
    listed("--others", "--exclude-standard"),
    git("check-ignore", "--verbose", "--no-index", "--", name),
  ]);
  // A negated rule is the owner's own decision.
  return { tracked, isExposed: Boolean(tracked || unignored), isMeant: /:\d+:!/.test(rule) };
}

/** Warns if git would add an application's resume or letter that was just written. */
export async function outputProblems(path: string): Promise<Diagnostic[]> {
  const { isExposed } = await exposureOf(dirname(path), basename(path));
  const message =
    "Git does not ignore this file, which tells where you applied. Keep it in a folder that is ignored, such as applications/.";
  return isExposed ? [{ severity: "warning", file: resolve(path), message }] : [];
}

export async function folderProblems(root: string, folder: string): Promise<Diagnostic[]> {
  const { tracked, isExposed, isMeant } = await exposureOf(root, folder);
  if (!isExposed) return [];
  const state = tracked ? "Git tracks this folder" : "Git does not ignore this folder";
  const risk = `${state}, so whoever can read the repository sees where you applied.`;
  if (isMeant) return [{ severity: "note", file: folder, message: risk }];
  const untrack = `, and run \`git rm -r --cached ${shellQuote(folder)}\`. Earlier commits keep their copies`;
  const fix = `Add "/${folder}/" to .gitignore${tracked ? untrack : ""}. In a private repository, "!/${folder}/" says that you mean it.`;
  return [{ severity: "warning", file: folder, message: `${risk} ${fix}` }];
}
