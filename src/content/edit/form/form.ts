// Reads and writes a schema's fields in a file and in its translations.
import type { Edition } from "../../languages/edition";
import { pairEntries } from "../../languages/pairEntries";
import type { Path, SourceValue } from "../../schema/source";
import { isFilled, pairsOf } from "../../syntax/tree";
import { dataFileOf, editData, plainValueOf } from "../text/dataFile";
import { moved } from "../text/entries";
import { commonEnds } from "../text/lines";
import type { Value } from "../text/printValue";
import type { DataEdit } from "../text/splices";
import { type Field, hasEntries, isCompact } from "./fields";
import { type Located, lengthAt, locate, textAt } from "./locate";

/** The open files. A file that does not exist yet is empty. */
export interface Texts {
  get(name: string): string;
  put(name: string, text: string): void;
}

export interface FormSource {
  root: Field;
  file: string;
  languages: Edition["languages"];
  /** The translation files, by language. A language with none is written into `file`. */
  overlays?: Record<string, string | undefined>;
  /** Whether the values under a top-level key may differ between languages. */
  isTranslated?(key: PropertyKey | undefined): boolean;
}

export interface Place extends Located {
  file: string;
}

const MAX_RESHAPES = 8;

export class Form {
  readonly first: string;
  private readonly pairings = new WeakMap<object, [original: unknown, Map<number, number>]>();

  constructor(
    readonly source: FormSource,
    readonly texts: Texts,
  ) {
    this.first = source.languages[0];
  }

  private placeIn(file: string, path: Path, language: string): Place {
    const { root, languages } = this.source;
    const { tree } = dataFileOf(file, this.texts.get(file));
    return { ...locate(root, tree, path, { language, languages }), file };
  }

  private textOf(place: Place, language = this.first): string | undefined {
    return textAt(place, { language, languages: this.source.languages });
  }

  apply(file: string, edit: DataEdit): void {
    this.texts.put(file, editData(file, this.texts.get(file), edit));
  }

  /** Maps each entry of a list to its translation, as the build does. */
  private pairsOf(path: Path, overlay: string, ownPath: Path, language: string) {
    const entriesIn = (file: string, list: Path, spoken: string): SourceValue[] => {
      const place = this.placeIn(file, list, spoken);
      const keys = Object.keys(place.field.item?.fields ?? {});
      return Array.from({ length: lengthAt(place) }, (_, index) =>
        Object.fromEntries(
          keys.map((key) => [
            key,
            this.textOf(this.placeIn(file, [...list, index, key], spoken)) || undefined,
          ]),
        ),
      );
    };
    const [original, { tree }] = [this.at(path).tree, this.placeIn(overlay, ownPath, language)];
    const [knownOriginal, known] = (typeof tree === "object" && this.pairings.get(tree)) || [];
    if (known && knownOriginal === original) return known;
    const { pairs } = pairEntries(
      entriesIn(this.source.file, path, language),
      entriesIn(overlay, ownPath, language),
    );
    if (typeof tree === "object") this.pairings.set(tree, [original, pairs]);
    return pairs;
  }

  /** A path's counterpart in a translation file. An entry with no translation has the index -1. */
  private pathIn(overlay: string, path: Path, language: string): Path {
    const own: PropertyKey[] = [];
    for (const [depth, key] of path.entries()) {
      const list = path.slice(0, depth);
      const isEntry = typeof key === "number" && hasEntries(this.at(list).field);
      own.push(isEntry ? (this.pairsOf(list, overlay, own, language).get(key) ?? -1) : key);
    }
    return own;
  }

  /** Where a language's own value is, or would be written. */
  at(path: Path, language = this.first): Place {
    const base = this.placeIn(this.source.file, path, language);
    if (language === this.first) return base;
    const overlay = this.source.overlays?.[language];
    const own = overlay && this.placeIn(overlay, this.pathIn(overlay, path, language), language);
    if (own && (isFilled(own.tree) || !base.isInline)) return own;
    return base.isInline ? base : { ...base, tree: undefined, line: undefined };
  }

  /** Undefined if a list or a group is written where a single value belongs. */
  text(path: Path, language = this.first): string | undefined {
    return this.textOf(this.at(path, language), language);
  }

  /** A list of texts is as long as its longest translation. */
  length(path: Path): number {
    const languages = hasEntries(this.at(path).field) ? [this.first] : this.source.languages;
    return Math.max(...languages.map((language) => lengthAt(this.at(path, language))));
  }

  indexes(path: Path): number[] {
    return Array.from({ length: this.length(path) }, (_, index) => index);
  }

  /** The texts of a list. */
  items(path: Path, language = this.first): (string | undefined)[] {
    return this.indexes(path).map((index) => this.text([...path, index], language));
  }

  /** The languages that get a control: all for a wording, else those that have their own value. */
  languagesAt(path: Path): string[] {
    const { kind, format = "prose" } = this.at(path).field;
    const isWording = kind === "text" && (format === "prose" || format === "name");
    const mayDiffer = this.source.isTranslated?.(path[0]) ?? true;
    return this.source.languages.filter(
      (language) =>
        language === this.first || (mayDiffer && (isWording || this.text(path, language))),
    );
  }

  /** Gives a translation's list an item for each of the first `count` of the original, in order. */
  private align(path: Path, count: number, language: string): void {
    const list = () => this.reshaped(path, language, true);
    const { file, written, field } = list();
    const length = lengthAt(list());
    if (!hasEntries(field) || file === this.source.file) {
      const main = field.item?.shorthand && !hasEntries(field) ? [field.item.shorthand] : [];
      for (let index = length; index < count; index++) {
        const original = [...path, index, ...main];
        const value = this.text(original) ?? plainValueOf(this.at(original).tree);
        this.apply(file, { set: [...written, index], value });
      }
      return;
    }
    const pairs = this.pairsOf(path, file, this.pathIn(file, path, language), language);
    // An entry that only the translation has would be taken for that of an untranslated one.
    const needed = pairs.size < length ? lengthAt(this.at(path)) : count;
    let order = Array.from({ length }, (_, index) => index);
    for (let to = 0; to < needed; to++) {
      if (!pairs.has(to)) this.apply(file, { set: [...written, order.push(-1) - 1], value: {} });
      const from = pairs.has(to) ? order.indexOf(pairs.get(to) ?? -1) : order.length - 1;
      if (from !== to) this.apply(file, { move: written, from, to });
      order = moved(order, from, to);
    }
  }

  /** The place to write to, once the values above it have the shape for that. */
  private reshaped(path: Path, language: string, isList = false): Place {
    for (let round = 0; round < MAX_RESHAPES; round++) {
      const { file, reshape } = this.at(isList ? [...path, 1] : path, language);
      if (!reshape) break;
      this.apply(file, reshape);
    }
    return this.at(path, language);
  }

  /** The languages whose list at `path` is apart from the first language's. */
  private ownLists(path: Path): string[] {
    const isOwn = (language: string) => lengthAt(this.at(path, language)) > 0;
    return this.source.languages.slice(1).filter(isOwn);
  }

  write(path: Path, value: Value, language = this.first): void {
    const old = this.at(path, language);
    if (value === this.textOf(old, language)) return;
    if (language !== this.first && old.file === this.source.file && !old.isInline) {
      const original = this.text(path) ?? "";
      const set = this.reshaped(path, this.first).written;
      this.apply(old.file, { set, value: { [this.first]: original, [language]: value } });
      return;
    }
    for (const [depth, key] of path.entries()) {
      const list = path.slice(0, depth);
      const { file, isInline, field } = this.at(list, language);
      if (typeof key !== "number" || (file === this.source.file && !isInline) || file !== old.file)
        continue;
      if (language === this.first || isFilled(this.at([...list, key], language).tree)) continue;
      // A list of texts is replaced whole, so those that are not translated yet are copied.
      this.align(list, hasEntries(field) ? key + 1 : lengthAt(this.at(list)), language);
    }
    const { file, written } = this.reshaped(path, language);
    this.apply(file, { set: written, value });
  }

  /** Changes only the items that differ. */
  writeAll(path: Path, values: string[]): void {
    const old = this.items(path);
    if (old.length === 0 && values[0]) {
      this.write(path, values);
      return;
    }
    const [head, tail] = commonEnds(old, values);
    for (let index = old.length - tail - 1; index >= values.length - tail; index--)
      this.remove(path, index);
    for (const [index, value] of values.entries()) {
      if (index < head || index >= values.length - tail) continue;
      if (index < old.length - tail) this.write([...path, index], value);
      else this.move(path, this.add(path, value), index);
    }
  }

  /** Appends an item, blank by default, and returns its index. */
  add(path: Path, value?: Value): number {
    for (const language of hasEntries(this.at(path).field) ? this.ownLists(path) : [])
      this.align(path, 0, language);
    const list = this.reshaped(path, this.first, true);
    const { item = list.field } = list.field;
    const [key] = isCompact(item) ? [] : Object.keys(item.fields ?? {});
    const index = lengthAt(list);
    const set = [...list.written, index];
    // A translation's extra entries stay after those that translate one.
    for (const language of hasEntries(list.field) ? this.ownLists(path) : []) {
      const own = this.at(path, language);
      const length = lengthAt(own);
      if (length <= index) continue;
      this.apply(own.file, { set: [...own.written, length], value: {} });
      this.apply(own.file, { move: own.written, from: length, to: index });
    }
    this.apply(list.file, { set, value: value ?? (key ? { [key]: "" } : "") });
    return index;
  }

  /** Removes an item of a list or a key of a group, in every language. */
  remove(path: Path, key: number | string): void {
    const lists = this.source.languages.map((language) => {
      const parent = this.at(path, language);
      return { ...parent, own: this.at([...path, key], language).written[parent.written.length] };
    });
    for (const { file, field, tree, written, own = 0 } of lists) {
      const isThere = Array.isArray(tree)
        ? tree[Number(own)]
        : pairsOf(tree).find((one) => one.key === own);
      if (isThere) this.apply(file, { remove: [...written, own], isEntry: field.hasExactKeys });
      // A list of one may be written as its item alone.
      else if (own === 0 && isFilled(tree)) this.apply(file, { set: written, value: "" });
    }
  }

  move(path: Path, from: number, to: number): void {
    if (from === to) return;
    const languages = this.ownLists(path);
    for (const language of languages) this.align(path, Math.max(from, to) + 1, language);
    const lists = [this.first, ...languages].map((language) => this.at(path, language));
    for (const list of lists.filter((one) => lengthAt(one) > Math.max(from, to)))
      this.apply(list.file, { move: list.written, from, to });
  }
}
