// The editor's access to a site folder on the disk.
import { createHash } from "node:crypto";
import { realpath } from "node:fs/promises";
import pLimit from "p-limit";
import { contentPath, type Scope, scopeOf } from "../../content/editable/access";
import { type Inventory, inventoryOf } from "../../content/editable/inventory";
import { listBin, moveToBin, restoreFromBin } from "../../content/editable/recycleBin";
import { readText, saveText } from "../../content/editable/textFiles";
import { storeUpload } from "../../content/editable/uploads";
import type { LoadedFolder } from "../../content/loadSite";
import { readSettingsAlone } from "../../content/site/settingsAlone";
import { hasErrors } from "../../model/build/problems";
import type { EditorBackend, SiteState } from "../../model/editor/protocol";
import { downloadApplication, reportOnApplication } from "./applications";

/** What the editor needs of a folder. The wizard has one in memory. */
export interface EditorFiles extends Omit<EditorBackend, "site" | "check" | "sitePdf"> {
  root: string;
  /** In hexadecimal. Its first eight digits choose the editor's port. */
  id: string;
  /** The last site that could be read. */
  loaded?: LoadedFolder;
  list(): Promise<Inventory & Pick<SiteState, "folders" | "bin">>;
  /** Runs after the saves that have arrived. */
  afterSaves(work: () => unknown): Promise<unknown>;
}

export const remux = async (bytes: Uint8Array) =>
  (await import("../../publish/embeds/remux")).remux(bytes);

export const idOf = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 16);

export async function folderFiles(directory: string): Promise<EditorFiles> {
  const root = await realpath(directory);

  /** Read for each request, since the save before it may have named a new folder. */
  async function currentScope() {
    const { settings, diagnostics } = await readSettingsAlone(root);
    const scope = scopeOf(root, settings);
    const last = hasErrors(diagnostics) && files.loaded?.editions[0].written.settings;
    return last ? { root, folders: { ...scopeOf(root, last).folders, ...scope.folders } } : scope;
  }

  async function checkedApplication(file: string): Promise<string> {
    contentPath(await currentScope(), file, "application");
    return file;
  }

  const serially = pLimit(1);
  const inTurn = <Result>(work: (scope: Scope) => Promise<Result>) =>
    serially(async () => work(await currentScope()));

  const files: EditorFiles = {
    root,
    id: idOf(root),
    async list() {
      const scope = await currentScope();
      return {
        folders: scope.folders,
        ...inventoryOf(scope, files.loaded),
        bin: await listBin(scope),
      };
    },
    afterSaves: serially,
    read: (file) => inTurn(async (scope) => ({ text: await readText(scope, file) })),
    save: (file, request) => inTurn((scope) => saveText(scope, file, request)),
    upload: (file, bytes) =>
      inTurn(async (scope) => ({ file: await storeUpload(scope, file, bytes, remux) })),
    remove: (file, extras) =>
      inTurn(async (scope) => ({ id: await moveToBin(scope, file, extras) })),
    restore: (id) => inTurn(async (scope) => ({ file: await restoreFromBin(scope, id) })),
    async thumbnail(file) {
      const path = contentPath(await currentScope(), file, "picture");
      return (await import("../../publish/images/thumbnail")).thumbnailOf(path);
    },
    application: async (file) => reportOnApplication(root, await checkedApplication(file)),
    download: async (file, format, isLetter) =>
      downloadApplication(root, await checkedApplication(file), format, isLetter),
  };
  return files;
}
