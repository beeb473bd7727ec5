import type { Diagnostic } from "../../model/build/problems";

export type Path = readonly PropertyKey[];
export type SourceValue = string | SourceValue[] | { [key: string]: SourceValue } | undefined;

/** A value's location in its file. `written` is its path, with the keys as the owner spelt them. */
export interface SourcePlace {
  /** Set when the value comes from a translation's file, not the base file. */
  file?: string;
  line?: number;
  written: Path;
}

export const childPlace = (
  { written }: SourcePlace,
  key: PropertyKey,
  line: number,
): SourcePlace => ({
  line,
  written: [...written, key],
});

export interface PlacedText {
  path: Path;
  text: string;
  format?: string;
  language?: string;
}

export function formatPath(path: Path): string {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return steps.join("").replace(/^\./, "");
}

/** A file's values under the schema's canonical keys, with a map back to each one's location. */
export class SourceFile {
  value: SourceValue;
  texts: PlacedText[] = [];
  private readonly places = new Map<string, SourcePlace>();

  constructor(readonly file: string) {}

  remember(path: Path, place: SourcePlace): void {
    this.places.set(path.join("/"), place);
  }

  /** A missing value gets the line of its nearest ancestor. */
  placeOf(path: Path): SourcePlace {
    const known = this.places.get(path.join("/"));
    if (known || path.length === 0) return known ?? { written: [] };
    const parent = this.placeOf(path.slice(0, -1));
    return { ...parent, written: [...parent.written, ...path.slice(-1)] };
  }

  namedAt(path: Path): Pick<Diagnostic, "file" | "line"> {
    const { file = this.file, line } = this.placeOf(path);
    return { file, line };
  }

  /** Maps an index in a parsed list like "room.pieces" to its path. Parsing drops blank items. */
  itemPath(list: string, index: number): Path {
    const keys = list.split(".");
    const items = keys.reduce(
      (outer, key) => (isGroup(outer) ? outer[key] : undefined),
      this.value,
    );
    const filled = Array.isArray(items) ? [...items.keys()].filter((at) => items[at]) : [];
    return [...keys, filled[index] ?? index];
  }

  problem(severity: Diagnostic["severity"], at: Path | SourcePlace, problem: string): Diagnostic {
    const { file = this.file, line, written } = "written" in at ? at : this.placeOf(at);
    const name = formatPath(written);
    return { severity, file, line, message: name ? `${name}: ${problem}` : problem };
  }
}

export const isHiddenEntry = (value: SourceValue) => isGroup(value) && value.hiddenBy !== undefined;

export function isGroup(value: SourceValue): value is Record<string, SourceValue> {
  return typeof value === "object" && !Array.isArray(value);
}
