import type { PublishedFile } from "../../model/build/files";

/** A file that is made on each read. A class, since a getter in an object literal costs a kilobyte. */
export class LazyFile implements PublishedFile {
  isBulk?: boolean;
  isLanguageRoot?: boolean;
  render?: PublishedFile["render"];

  constructor(
    readonly path: string,
    private readonly makeBytes: () => Uint8Array,
    private readonly makeHeaders: () => PublishedFile["headers"],
    rest: Pick<PublishedFile, "isBulk" | "isLanguageRoot" | "render">,
  ) {
    Object.assign(this, rest);
  }

  get bytes(): Uint8Array {
    return this.makeBytes();
  }

  get headers(): PublishedFile["headers"] {
    return this.makeHeaders();
  }
}
