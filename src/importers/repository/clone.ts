// A local clone. Only what git tracks is read, and no request is made.
import { realpath } from "node:fs/promises";
import { basename, posix } from "node:path";
import { isMarkdown } from "../../content/documents/sources";
import { FolderListing } from "../../content/folder/listing";
import { PlainError } from "../../model/build/problems";
import { MAX_VIDEO_MEGABYTES } from "../../model/embeds/embed";
import { languageOf, manifestOf } from "./cloneDetails";
import { webUrlOf } from "./remote";
import { checkSize, NotFoundError, type Repository } from "./repository";

/** In GitHub's order of preference. */
const README_FOLDERS = [".github", ".", "docs"];

export async function readClone(
  folder: string,
  git: (args: string[], failure?: string) => Promise<string>,
): Promise<Repository> {
  const failure = `${folder} cannot be read as a git clone.`;
  const root = await realpath(await git(["rev-parse", "--show-toplevel"], failure));
  if (root !== (await realpath(folder)))
    throw new PlainError(`${folder} is only a part of the clone ${root}. Name the clone.`);
  const [index, remotes] = await Promise.all([
    // A clone's own configuration could name a program as its file system monitor.
    git(["-c", "core.fsmonitor=false", "ls-files", "-z"], failure),
    git(["config", "--local", "--get-regexp", "^remote\\..*\\.url$"]).catch(() => ""),
  ]);
  const paths = index.normalize().split("\0");
  const [tracked, listing] = [new Set(paths), new FolderListing(root)];
  const remote = /^remote\.origin\.url (.*)/m.exec(remotes) ?? / (.*)/.exec(remotes);
  const url = webUrlOf(remote?.[1] ?? "");

  /** The listing follows a symbolic link only within the clone, and gives its target's name. */
  function trackedFile(path: string) {
    const file = listing.file(path);
    return file && tracked.has(file.name.normalize()) ? file : undefined;
  }
  const readmes = paths
    .filter((path) => /(^|\/)readme(\.\w+)?$/i.test(path))
    .sort((a, b) => Number(isMarkdown(b)) - Number(isMarkdown(a)));
  const readme = README_FOLDERS.flatMap((one) =>
    readmes.flatMap((path) => (posix.dirname(path) === one && trackedFile(path)) || []),
  )[0];
  return {
    ...manifestOf((name) => trackedFile(name)?.read()),
    name: basename(url ?? root),
    url,
    isPublic: false,
    language: languageOf(paths),
    readme: async () => readme && { path: readme.name, bytes: readme.read(), size: readme.size },
    async read(path) {
      const file = trackedFile(path);
      if (!file) throw new NotFoundError("git tracks no such file in the clone");
      checkSize(file.size, MAX_VIDEO_MEGABYTES);
      return file.read();
    },
  };
}
