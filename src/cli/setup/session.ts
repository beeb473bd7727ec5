// The wizard's state. It is kept here, so that a reload or a closed tab loses nothing.
import { randomUUID } from "node:crypto";
import { decodeFile } from "../../content/folder/decodeText";
import { repositoriesOf } from "../../importers/repository/github";
import { guessesIn } from "../../importers/resumeYaml";
import { extensionOf, type OwnerFile } from "../../model/build/files";
import { type Diagnostic, PlainError } from "../../model/build/problems";
import type { SetupBackend, SetupChoices, SetupResult, SetupState } from "../../model/editor/setup";
import { defaultOffers } from "../../model/projects/repository";
import type { OwnResume } from "../init/importedResume";
import { settingsText } from "../init/starterFiles";
import { newWorkerName } from "../init/workerName";
import { importUpload } from "./importUpload";
import type { MemoryFolder } from "./memoryFolder";

const SETTINGS = "hompy.yaml";
const OWN_PDF = "resume.pdf";
const BLANK: OwnResume = {
  files: [
    {
      name: "resume.yaml",
      bytes: Buffer.from(
        "# Your resume, with the keys of JSON Resume: https://jsonresume.org/schema\nbasics:\n  name:\n",
      ),
    },
  ],
};
/** Enough of a text file to compare with. */
const MAX_SHOWN_BYTES = 200_000;

export type Finish = (files: OwnerFile[], picked: string[]) => Promise<SetupResult>;

export class SetupSession implements SetupBackend {
  private current: SetupState = { isStarted: false, picked: [], publishesSource: false };
  private imported: OwnerFile[] = [];
  private pdf?: Uint8Array;
  private finishing?: Promise<void>;

  constructor(
    private readonly folder: MemoryFolder,
    private readonly write: Finish,
  ) {
    // The editor makes each content folder when it is first needed.
    folder.put(
      SETTINGS,
      settingsText(() => true, { workerName: newWorkerName(folder.root) }).replace(
        "# room: study",
        "room: study",
      ),
    );
  }

  state = () => this.current;

  async start(file?: OwnerFile): Promise<void> {
    const { files, imported } = file ? await importUpload(file) : BLANK;
    for (const { name } of [...this.imported, { name: OWN_PDF }]) this.folder.put(name, null);
    for (const { name, bytes } of files) this.folder.put(name, bytes);
    const language = imported?.language ? `language: ${imported.language}` : "# language: en";
    this.folder.put(
      SETTINGS,
      this.folder.textOf(SETTINGS)?.replace(/^(# )?language: \w+$/m, language) ?? "",
    );
    this.imported = files;
    this.pdf = imported?.format === "pdf" ? file?.bytes : undefined;
    const isText = file && /^(json|ya?ml|csv)$/.test(extensionOf(file.name));
    const source = file && {
      ...{ name: file.name, id: randomUUID(), isPdf: this.pdf !== undefined },
      ...{ unplaced: [], leftOut: [], advice: [], hasPrivate: false, ...imported?.summary },
      text: isText ? decodeFile(file.bytes).slice(0, MAX_SHOWN_BYTES) : imported?.text,
    };
    this.current = { ...this.current, isStarted: true, publishesSource: false, source };
  }

  /** The guesses about entries that are still as they were imported. */
  guesses(): Diagnostic[] {
    const [resume] = this.imported;
    if (!resume) return [];
    const original = new Set(guessesIn(decodeFile(resume.bytes)).map(({ entry }) => entry));
    return guessesIn(this.folder.textOf(resume.name) ?? "")
      .filter(({ entry }) => original.has(entry))
      .map(({ line, message }) => ({ severity: "warning", file: resume.name, line, message }));
  }

  sourcePdf(): Uint8Array {
    if (!this.pdf) throw new PlainError("No PDF was imported.");
    return this.pdf;
  }

  async findRepositories(user: string): Promise<void> {
    const offers = await repositoriesOf(user);
    const isSame = offers[0] && offers[0].source === this.current.offers?.[0]?.source;
    const picked = isSame ? this.current.picked : defaultOffers(offers).map(({ source }) => source);
    this.current = { ...this.current, user, offers, picked };
  }

  choose({
    picked = this.current.picked,
    publishesSource = this.current.publishesSource,
  }: Partial<SetupChoices>): void {
    this.folder.put(OWN_PDF, publishesSource ? this.sourcePdf() : null);
    // `hompy add` also takes a folder, which a request must not be able to name.
    const offered = this.current.offers?.map(({ source }) => source) ?? [];
    this.current = {
      ...this.current,
      publishesSource,
      picked: offered.filter((one) => picked.includes(one)),
    };
  }

  /** A second press waits for the first. */
  finish(): Promise<void> {
    this.finishing ??= this.finishOnce().catch((error: unknown) => {
      [this.finishing, this.folder.isClosed] = [undefined, false];
      throw error;
    });
    return this.finishing;
  }

  private async finishOnce(): Promise<void> {
    const { folder } = this;
    const resume = this.imported[0]?.name;
    if (!resume) throw new PlainError("Choose a resume first, or start blank.");
    folder.isClosed = true;
    // A photo that was replaced by another is left behind.
    const texts = `${folder.textOf(resume)} ${folder.textOf(SETTINGS)}`;
    const names = new Set([
      resume,
      SETTINGS,
      OWN_PDF,
      ...[...folder.files.keys()].filter((name) => texts.includes(name)),
    ]);
    const files = [...names].flatMap((name) => {
      const bytes = folder.files.get(name);
      return bytes ? { name, bytes } : [];
    });
    const result = await this.write(files, this.current.picked);
    this.current = { ...this.current, result };
  }
}
