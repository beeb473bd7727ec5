import { isAbsolute, resolve } from "node:path";
import { PlainError } from "../../model/build/problems";

export interface Repository {
  /** The URL or path passed to git. */
  remote: string;
  /** `remote` without any password or token, for messages. */
  label: string;
  /** Set for a repository on github.com. */
  github?: { owner: string; name: string };
}

const SHORT_FORM = /^[a-z\d][\w-]*\/[\w.-]+$/i;
const GIT_URL = /^(https?|ssh|file):\/\/[^-]|^\w[\w.-]*@\w[\w.-]*:/;
const ON_GITHUB =
  /^(?:\w+:\/\/)?(?:[^@/]+@)?(?:www\.)?github\.com[:/]([\w-]+)\/([\w.-]+?)(?:\.git)?\/?$/i;

const withoutCredentials = (text: string) => text.replace(/(?<=https?:\/\/)[^/]*@/, "");

function remoteOf(written: string, folder: string): string {
  if (SHORT_FORM.test(written)) return `https://github.com/${written.replace(/\.git$/, "")}.git`;
  if (GIT_URL.test(written)) return written;
  if (isAbsolute(written) || /^\.\.?[/\\]/.test(written)) return resolve(folder, written);
  throw new PlainError(
    `"${withoutCredentials(written)}" is not a repository. Write OWNER/NAME for one on GitHub, or a git URL.`,
  );
}

/** A relative path is resolved against `folder`. */
export function parseRepository(written: string, folder: string): Repository {
  const remote = remoteOf(written, folder);
  const [, owner, name] = ON_GITHUB.exec(remote) ?? [];
  const github = owner && name ? { owner, name } : undefined;
  return { remote, label: withoutCredentials(remote), github };
}
