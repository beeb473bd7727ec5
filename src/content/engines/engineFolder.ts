import { posix } from "node:path";
import { extensionOf, type ListedFile } from "../../model/build/files";
import { messageOf, PlainError, snippetOf } from "../../model/build/problems";
import { FrontMatterMap } from "../documents/fields";
import { parseFields } from "../documents/parseFields";
import { decodeFile } from "../folder/decodeText";
import { containsPath, type FolderListing } from "../folder/listing";

const MAX_CONFIGURATION_BYTES = 500_000;

/** Fails the build, since ignoring the rule could publish posts that it hides. */
export function failOnUnsupportedRule(file: string, rule: string): never {
  throw new PlainError(
    `${file} may hide posts by a rule that Hompy cannot evaluate: ${snippetOf(rule)}. Give the posts that it hides "draft: true", then remove the rule.`,
  );
}

export interface Configuration {
  name: string;
  fields: FrontMatterMap;
}

/** A folder that may hold an engine's configuration, which is parsed but never executed. */
export class EngineFolder {
  /** The stamp of each file read so far, for `Blog.stamp`. */
  readonly stamps: string[] = [];

  constructor(
    private readonly listing: FolderListing,
    readonly root: string,
    /** The posts folder from the settings. */
    readonly posts: string,
  ) {}

  path = (...segments: string[]) => posix.join(this.root, ...segments).replace(/\/$/, "");

  has = (...names: string[]) => names.some((name) => this.listing.has(this.path(name)));

  holdsPosts = (folder: string) => containsPath(this.path(folder), this.posts);

  /** Resolves a folder's symbolic links. */
  realFolder = (folder: string) => this.listing.findFolder(this.path(folder));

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

  /** Parses a configuration file, tolerating syntax errors that cannot affect `hidingKeys`. */
  data(file: ListedFile | undefined, hidingKeys: RegExp): Configuration {
    if (!file) return { name: "", fields: new FrontMatterMap() };
    const [text, type] = [this.text(file), extensionOf(file.name)];
    const format = type === "toml" || type === "json" ? type : "yaml";
    const { fields, failure, unparsed } = parseFields(text, format, MAX_CONFIGURATION_BYTES);
    // Only in YAML do top-level entries keep their meaning when parsed separately.
    const doubtful = format === "yaml" ? unparsed.join("") : text;
    if (failure && hidingKeys.test(doubtful.replace(/(^|\s)#.*/g, ""))) {
      const place = [file.name, failure.line].filter(Boolean).join(":");
      throw new PlainError(
        `${place} may hide posts, and cannot be read: ${failure.cause}. Fix it.`,
      );
    }
    return { name: file.name, fields };
  }

  rejectHidingPlugins(folder: string, hidesPosts: RegExp): void {
    for (const file of this.files(folder).filter(({ name }) => /\.(rb|[cm]?js)$/.test(name))) {
      const rule = hidesPosts.exec(this.text(file))?.[0];
      if (rule) failOnUnsupportedRule(file.name, rule);
    }
  }
}
