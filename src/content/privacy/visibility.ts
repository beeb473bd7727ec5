// Decides which documents are published. Any doubt withholds, and engines can only add reasons.

import { posix } from "node:path";
import { foldFileName } from "../../model/build/files";
import { groupBy } from "../../model/pages/paging";
import { cascadeFor } from "../documents/cascade";
import { FrontMatterMap } from "../documents/fields";
import type { DocumentFile } from "../documents/readFile";
import type { Blog } from "../engines/engine";
import { ancestorsOf, containsPath, stemOf } from "../folder/listing";
import { isLanguageKey } from "../languages/translations";
import { earliestTime } from "../text/dates";
import { isTrue } from "./flags";
import { isPrivateFolder } from "./folders";
import { type PublishClock, whyFieldsHide, whyLinesHide } from "./frontMatterFlags";

const HIDDEN_FOLDER = /^(\.(?!\.).*|_(?!posts$).*|drafts?|templates|private)$/i;
/** The opt-in keys of Obsidian Publish and Digital Garden, which apply under every engine. */
const OPT_IN_KEYS = ["publish", "dgPublish"];
/** In a section or in defaults, these keys refer to share buttons or the section's own page. */
const NOT_INHERITED = ["share", "cascade"];
const NOT_FOR_CHILDREN = ["share", "build", "headless"];

/** Returns why an image or other file is withheld, whichever document references it. */
export type FileRule = (name: string) => string | undefined;

export interface VisibilityOptions {
  /** The documents folder from the settings. */
  folder: string;
  blog: Blog;
  clock: PublishClock;
  language: string;
  /** The `_index` files in parent folders, whose cascades apply to this one. */
  above: DocumentFile[];
}

/** Why a file's path hides it. The names of `folder` and its ancestors are not checked. */
export function whyPathHides(folder: string, name: string): string | undefined {
  const parts = posix.relative(folder, name).split("/");
  const hidden = parts.slice(0, -1).find((part) => HIDDEN_FOLDER.test(part));
  if (hidden) return `the folder ${hidden}`;
  const first = /^[_.]/.exec(parts.at(-1) ?? "")?.[0];
  return first && `a name that starts with ${first}`;
}

/** The key shared by a file's translations, and whether the file is in the first language. */
function translationKey(name: string, siteLanguage: string) {
  const parts = foldFileName(name.replace(/\.\w+$/, "")).split(/(?=[/.])/);
  const isLanguage = (part: string, at: number) =>
    at > 0 && isLanguageKey(part.slice(1), [siteLanguage]) && (part[0] === "." || parts[at + 1]);
  const language = parts.findLast(isLanguage)?.slice(1);
  const key = parts.filter((part, at) => !isLanguage(part, at)).join("");
  return { key, isOriginal: !language || language.slice(0, 2) === siteLanguage.slice(0, 2) };
}

const stemWithoutLanguage = (name: string) => stemOf(name).replace(/\.[\w-]+$/, "");
export const isSection = (name: string) => stemWithoutLanguage(name) === "_index";

/** An index file owns its folder. Any other document owns the folder named after it. */
function ownedFolder(name: string): string {
  const [parent, stem] = [posix.dirname(name), stemWithoutLanguage(name)];
  const isIndex =
    /^(_?index|readme)$/i.test(stem) || foldFileName(stem) === foldFileName(posix.basename(parent));
  return isIndex ? parent : posix.join(parent, stemOf(name));
}

export type Visibility = ReturnType<typeof createVisibility>;

export function createVisibility(documents: DocumentFile[], options: VisibilityOptions) {
  const { folder, blog, clock, language, above } = options;
  const sections = [...above, ...documents.filter(({ file }) => isSection(file.name))];
  const without = (fields: FrontMatterMap, keys: string[]) =>
    new FrontMatterMap().withDefaults(fields, keys);
  const inFile = (reason: string | undefined, { file }: DocumentFile) =>
    reason && `${reason}, in ${posix.relative(folder, file.name)}`;

  function flagOf(document: DocumentFile): string | undefined {
    const { file, fields, nameDate } = document;
    const own = isSection(file.name) ? without(fields, NOT_FOR_CHILDREN) : fields;
    const isDated = /\d/.test(fields.text("date") ?? "");
    const isFuture = !isDated && (earliestTime(nameDate ?? "", clock.offset) ?? 0) > clock.now;
    return (
      whyFieldsHide(own, clock) ??
      whyLinesHide(document, clock) ??
      (isFuture ? "the date in its name is still to come" : undefined)
    );
  }
  const flags = new Map(documents.map((document) => [document, flagOf(document)]));
  const keys = new Map(documents.map((one) => [one, translationKey(one.file.name, language)]));

  /** Folders owned by hidden documents. The top index.md is a welcome page, and hides no posts. */
  const hiddenFolders = new Map(
    documents.flatMap((document) => {
      const { name } = document.file;
      const [owned, reason] = [ownedFolder(name), inFile(flags.get(document), document)];
      const hides = keys.get(document)?.isOriginal && (owned !== folder || isSection(name));
      return reason && hides ? [[foldFileName(owned), reason] as const] : [];
    }),
  );
  const hidingParent = (name: string) =>
    ancestorsOf(foldFileName(name))
      .map((parent) => hiddenFolders.get(parent))
      .find(Boolean);

  function hidingAt(name: string, document: DocumentFile): string | undefined {
    const cascades = sections
      .filter(({ file }) => containsPath(posix.dirname(file.name), name))
      .flatMap((section) =>
        cascadeFor(section.fields, name, blog.contentFolder).map((fields) =>
          inFile(whyFieldsHide(without(fields, NOT_INHERITED), clock), section),
        ),
      );
    const { fields } = document;
    const ownKeys = fields.all.map(({ key }) => key.toLowerCase());
    const defaults = without(blog.defaults(name, fields), [...NOT_INHERITED, ...ownKeys]);
    const byDefault = whyFieldsHide(defaults, clock);
    return (
      whyPathHides(folder, name) ??
      flags.get(document) ??
      hidingParent(name) ??
      cascades.find(Boolean) ??
      blog.ignores(name) ??
      blog.withholds(name, fields) ??
      (byDefault && `${byDefault}, in ${blog.title}'s configuration`)
    );
  }

  /** A symbolic link is checked at both its own path and its target's. */
  const ownReasons = new Map(
    documents.map((document) => {
      const { name, target } = document.file;
      const atTarget = target && hidingAt(target, document);
      return [
        document,
        hidingAt(name, document) ?? (atTarget && `it links to ${target}: ${atTarget}`),
      ];
    }),
  );
  const originals = groupBy(documents, (document) => {
    const own = keys.get(document);
    return own?.isOriginal ? [own.key] : [];
  });
  function originalsOf(document: DocumentFile): DocumentFile[] {
    const own = keys.get(document);
    return own && !own.isOriginal ? (originals.get(own.key) ?? []) : [];
  }

  const optsIn = (document: DocumentFile, optInKeys: string[]) =>
    [document, ...originalsOf(document)].some(
      ({ file, fields }) => fields.list(...optInKeys).some(isTrue) || blog.includes(file.name),
    );

  return {
    whyFileWithheld(name: string): string | undefined {
      const parts = posix.relative(folder, name).split("/").slice(0, -1);
      // Not every folder that starts with _, since images are often kept in `_assets`.
      const place = parts.find((part) => isPrivateFolder(part) || part === ".trash");
      return place ? `the folder ${place}` : (hidingParent(name) ?? blog.ignores(name));
    },
    /** Whether a document opts in to publishing, which suggests that unmarked ones are private. */
    optsIn: (document: DocumentFile) => optsIn(document, [...OPT_IN_KEYS, ...blog.optInKeys]),
    /** The final decision: why a document is withheld, or undefined if it is published. */
    whyWithheld(document: DocumentFile, unmarked?: string): string | undefined {
      const ofOriginals = originalsOf(document).map((one) => inFile(ownReasons.get(one), one));
      const reason = ownReasons.get(document) ?? ofOriginals.find(Boolean);
      if (reason !== undefined || unmarked === undefined) return reason;
      return optsIn(document, [...OPT_IN_KEYS, ...blog.optInKeys, "published"])
        ? undefined
        : unmarked;
    },
  };
}
