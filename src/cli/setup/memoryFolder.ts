// A site folder that exists only in memory, for the editor's forms and the preview's build.
import { randomBytes } from "node:crypto";
import { posix } from "node:path";
import { checkTextSize } from "../../content/editable/textFiles";
import { cleanUpload } from "../../content/editable/uploads";
import { decodeFile } from "../../content/folder/decodeText";
import { RESUME_NAMES, SETTINGS_NAMES } from "../../content/folder/fileNames";
import { MissingFileError, type SiteFolder } from "../../content/folder/folder";
import { foldFileName, freeName } from "../../model/build/files";
import { PlainError } from "../../model/build/problems";
import { ForbiddenFileError } from "../../model/editor/protocol";
import { type EditorFiles, idOf, remux } from "../editor/folderFiles";

const afterFinish = () => Promise.reject(new PlainError("That is for the editor, after Finish."));

export class MemoryFolder {
  readonly files = new Map<string, Uint8Array>();
  /** Set once the files are on the disk, where a change here would not reach. */
  isClosed = false;

  constructor(
    readonly root: string,
    private readonly onChange: () => void,
  ) {}

  textOf(name: string): string | null {
    const bytes = this.files.get(name);
    return bytes ? decodeFile(bytes) : null;
  }

  put(name: string, content: Uint8Array | string | null): void {
    if (this.isClosed) throw new PlainError("The site is made. Go on in the editor.");
    if (content === null) this.files.delete(name);
    else this.files.set(name, Buffer.from(content));
    this.onChange();
  }

  /** As the build reads it. Later changes do not reach it. */
  snapshot(): SiteFolder {
    const files = new Map(this.files);
    const names = [...files.keys()].filter((name) => !name.includes("/")).sort();
    return {
      root: this.root,
      names,
      applications: [],
      find: (...wanted) => names.filter((name) => wanted.includes(foldFileName(name))),
      contains: () => false,
      async read(name) {
        const bytes = files.get(posix.normalize(name));
        if (!bytes) throw new MissingFileError(`There is no file "${name}". Choose it again.`);
        return { name, bytes };
      },
    };
  }

  private checkedText(name: string): string | null {
    if ([...RESUME_NAMES, ...SETTINGS_NAMES].includes(name)) return this.textOf(name);
    throw new ForbiddenFileError(`"${name}" is not one of the site's content files.`);
  }

  private async upload(given: string, bytes: Uint8Array) {
    if (/[/\\:\p{Cc}]|^\./u.test(given))
      throw new ForbiddenFileError(`"${given}" is no plain name.`);
    const clean = await cleanUpload(given, bytes, remux);
    const { name: stem, ext } = posix.parse(clean.name);
    const file = freeName((suffix) => stem + suffix + ext, [...this.files.keys()]);
    this.put(file, clean.bytes);
    return { file };
  }

  editorFiles(): EditorFiles {
    return {
      root: this.root,
      // The port stays the same, but a browser's unsaved text is of one run only.
      id: idOf(`setup ${this.root}`).slice(0, 8) + randomBytes(4).toString("hex"),
      list: async () => ({
        ...{ names: this.snapshot().names, folders: {}, documents: [], projectPages: [] },
        ...{ album: [], captionFiles: [], applications: [], bin: [] },
      }),
      afterSaves: async (work) => work(),
      read: async (file) => ({ text: this.checkedText(file) }),
      save: async (file, { base, text }) => {
        const current = this.checkedText(file);
        if (current !== base) return { isSaved: current === text, text: current };
        checkTextSize(file, Buffer.byteLength(text ?? ""));
        this.put(file, text);
        return { isSaved: true, text };
      },
      upload: (file, bytes) => this.upload(file, bytes),
      thumbnail: async (file) =>
        (await import("../../publish/images/thumbnail")).thumbnailOfBytes(this.files.get(file)),
      // With a text, this only keeps the losing side of a conflict, which has nowhere to go yet.
      remove: async (_, { text }) => (text === undefined ? afterFinish() : { id: "" }),
      ...{ restore: afterFinish, application: afterFinish, download: afterFinish },
    };
  }
}
