// Uploads, removes and restores whole files, each as a step that can be undone.
import type { Value } from "../../../content/edit/text/printValue";
import { extensionOf, freeName } from "../../../model/build/files";
import { messageOf, PlainError } from "../../../model/build/problems";
import type { DocumentKind } from "../../../model/editor/protocol";
import { MAX_VIDEO_MEGABYTES } from "../../../model/embeds/embed";
import { t } from "../words/words";
import { api } from "./api";
import { type Change, edit, inTurn } from "./edits";
import { fileNamed, isDirty, sync } from "./files";
import { say, warn } from "./notices";
import { currentSite, formOf, refreshSite, settingsSource } from "./site";
import { flushTyping } from "./typing";

const DEFAULT_FOLDERS = { writeUps: "projects", diary: "posts", pages: "pages", album: "photos" };

export const folderOf = (file: string) => file.slice(0, file.lastIndexOf("/") + 1);

/** A translation's name without its language. */
export const originalOf = (file: string) => file.replace(/\.[\w-]+(?=\.\w+$)/, "");

/** The folder, ending in a slash. A new one never is one that exists, since that may be private. */
export async function ensureFolder(key: DocumentKind | "album"): Promise<string> {
  const { folders, names } = currentSite();
  const known = folders[key];
  if (known) return known === "." ? "" : `${known}/`;
  const named = formOf(settingsSource()).text([key]);
  const folder = named || freeName((suffix) => DEFAULT_FOLDERS[key] + suffix, names);
  edit((texts) => formOf(settingsSource(), texts).write([key], folder));
  await sync();
  return `${folder}/`;
}

/** Every pasted picture is called image.png. An album keeps spaces, since a name is a caption. */
function storedNameOf({ name }: File, keepsSpaces: boolean): string {
  const stamp = new Date().toLocaleString("sv").replace(/\D/g, "");
  const stem = name
    .normalize()
    .replace(/\.\w+$/, "")
    .replace(/^image$/, `image-${stamp}`);
  const words = stem.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*(?<![.])/gu) ?? ["file"];
  return `${[...words.join(keepsSpaces ? " " : "-")].slice(0, 60).join("").trim()}.${extensionOf(name)}`;
}

/** Resolves to the paths of those that were stored. A notice names the others. */
export async function upload(
  chosen: File[],
  folder: string,
  keepsSpaces = false,
): Promise<string[]> {
  const [stored, failures]: [string[], string[]] = [[], []];
  for (const file of chosen) {
    say(t("uploading", { file: file.name }));
    try {
      if (file.size > MAX_VIDEO_MEGABYTES * 2 ** 20)
        throw new PlainError(t("tooLarge", { file: file.name, n: MAX_VIDEO_MEGABYTES }));
      stored.push((await api.upload(folder + storedNameOf(file, keepsSpaces), file)).file);
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  if (failures[0]) warn(failures.join(" "));
  say(stored[0] ? t("uploaded", { file: stored.join(", ") }) : "");
  await refreshSite();
  return stored;
}

/** Moves files into the Recycle Bin and out of it. */
export function binMoves(names: string[], ids: string[] = [], caption?: Value) {
  async function andRefresh(work: Promise<unknown>): Promise<void> {
    await work.finally(() => Promise.all([refreshSite(), sync(...names.filter(fileNamed))]));
  }
  const remove = async (name: string) =>
    ids.push((await api.remove(name, { caption: JSON.stringify(caption) })).id);
  return {
    remove: () => andRefresh(Promise.all(names.map(remove))),
    restore: () => andRefresh(Promise.all(ids.splice(0).map(api.restore))),
  };
}

/** `change` takes away what refers to the files, in the same step. */
export function removeFiles(
  names: string[],
  change: Change = () => {},
  caption?: Value,
): Promise<void> {
  const route = location.hash;
  const { remove, restore } = binMoves(names, [], caption);
  flushTyping();
  return inTurn(async () => {
    await sync();
    if (names.map(fileNamed).some((file) => file && isDirty(file)))
      throw new PlainError(t("saveFirst"));
    await remove();
    edit(change, { route, effect: { undo: restore, redo: remove } });
    say(t("removed", { file: names.join(", ") }));
  }).catch(warn);
}
