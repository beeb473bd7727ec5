import { posix } from "node:path";
import { extensionOf, type ListedFile } from "../../model/files";
import { messageOf, PlainError, snippetOf } from "../../model/problems";
import { decodeFile } from "../decodeText";
import { Fields } from "../documents/fields";
import { parseFields } from "../documents/parseFields";
import { isWithin, type Listing } from "../listing";

const MAX_CONFIGURATION_BYTES = 500_000;

/** Stops the build, since posts that the rule hides would otherwise be published. */
export function unevaluable(file: string, rule: string): never {
  throw new PlainError(
    `${file} may hide posts by a rule that Hompy cannot evaluate: ${snippetOf(rule)}. Give the posts that it hides "draft: true", then remove the rule.`,
  );
}

export interface Configuration {
  name: string;
  fields: Fields;
}

/** A folder that may hold an engine's configuration, which is read as data and never run. */
export class EngineFolder {
  /** Of each file that was read. */
  readonly stamps: string[] = [];

  constructor(
    private readonly listing: Listing,
    readonly root: string,
    /** The folder that the settings name. */
    readonly posts: string,
  ) {}

  path = (...steps: string[]) => posix.join(this.root, ...steps).replace(/\/$/, "");

  has = (...names: string[]) => names.some((name) => this.listing.has(this.path(name)));

  holdsPosts = (folder: string) => isWithin(this.path(folder), this.posts);

  /** Where a folder is, past any symbolic link. */
  realFolder = (folder: string) => this.listing.findFolder(this.path(folder));

  /** The files under these folders. */
  files = (...folders: string[]) =>
    folders.flatMap((folder) => {
      const name = this.realFolder(folder);
      return name === undefined ? [] : this.listing.walk(name);
    });

  /** The first of these files that exists. */
  file = (...names: string[]) =>
    names.map((name) => this.listing.file(this.path(name))).find(Boolean);

  text(file: ListedFile | undefined): string {
    if (!file) return "";
    this.stamps.push(file.stamp);
    try {
      if (file.size > MAX_CONFIGURATION_BYTES) throw new Error("It is larger than 500 kB.");
      return decodeFile(file.read()).replace(/\r\n?/g, "\n");
    } catch (error) {
      throw new PlainError(`${file.name} may hide posts, and cannot be read. ${messageOf(error)}`);
    }
  }

  /** A part that is not valid is passed over, unless `hidingKeys` matches it. */
  data(file: ListedFile | undefined, hidingKeys: RegExp): Configuration {
    if (!file) return { name: "", fields: new Fields() };
    const [text, type] = [this.text(file), extensionOf(file.name)];
    const format = type === "toml" || type === "json" ? type : "yaml";
    const { fields, fault, guessed } = parseFields(text, format, MAX_CONFIGURATION_BYTES);
    // Only YAML's top-level entries mean the same when they are read one by one.
    const doubtful = format === "yaml" ? guessed.join("") : text;
    if (fault && hidingKeys.test(doubtful.replace(/(^|\s)#.*/g, ""))) {
      const place = [file.name, fault.line].filter(Boolean).join(":");
      throw new PlainError(`${place} may hide posts, and cannot be read: ${fault.cause}. Fix it.`);
    }
    return { name: file.name, fields };
  }

  /** Stops at a plugin in this folder that takes posts out. */
  refusePlugins(folder: string, hidesPosts: RegExp): void {
    for (const file of this.files(folder).filter(({ name }) => /\.(rb|[cm]?js)$/.test(name))) {
      const rule = hidesPosts.exec(this.text(file))?.[0];
      if (rule) unevaluable(file.name, rule);
    }
  }
}
