import { distance } from "fastest-levenshtein";
import { z } from "zod";

/** The editor's hand-made controls, and the kinds of file that it uploads. */
export type Control =
  | "skin"
  | "wallpaper"
  | "desktop"
  | "music"
  | "languages"
  | "folder"
  | "hiding"
  | "tags"
  | "picture"
  | "video"
  | "song"
  | "font";

/** A zod schema as JSON Schema, plus the `.meta()` annotations that make parsing tolerant. */
export interface JsonSchema {
  type?: string | string[];
  properties?: Record<string, JsonSchema>;
  /** The schema of a map's values, where the owner chooses the keys. */
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  enum?: string[];
  /**
   * Only "prose" and "file" keep their inner whitespace. A "fact", such as a slug, has no language.
   * A "name" has a language, but needs no translation.
   */
  format?: "prose" | "file" | "date" | "link" | "fact" | "name";
  /** Alternative keys, read when this key is empty or absent. */
  aliases?: string[];
  /** Wrong keys that are not read, but produce a "Did you mean" hint for this key. */
  mistakenFor?: string[];
  /** The key that a bare string fills, where a mapping is expected. */
  shorthand?: string;
  /** The label and the help of the key's field in the editor. */
  wording?: { en: string[]; ko?: string[] };
  control?: Control;
  isRare?: boolean;
  description?: string;
  examples?: string[];
}

const cache = new Map<z.ZodType, JsonSchema>();

export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const jsonSchema = cache.get(schema) ?? (z.toJSONSchema(schema, { io: "input" }) as JsonSchema);
  cache.set(schema, jsonSchema);
  return jsonSchema;
}

/** "start_date", "Start Date" and "startDate" normalize to the same key. */
export function normalizeKey(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

export const includesName = (names: readonly string[], name: string) =>
  names.some((one) => normalizeKey(one) === normalizeKey(name));

/** The closest name by edit distance, if it is close enough to be a typo. */
export function nearestName(written: string, names: readonly string[]): string | undefined {
  const loose = normalizeKey(written);
  const gaps = names.map((name) => distance(loose.slice(0, 40), normalizeKey(name)));
  const least = Math.min(...gaps);
  const nearest = names[gaps.indexOf(least)];
  // Typos rarely change the first letter. When it differs, only one edit is allowed.
  const limit = nearest?.[0]?.toLowerCase() === loose[0] ? Math.max(2, loose.length / 3) : 1;
  return least <= limit ? nearest : undefined;
}

export function suggestedKey(
  written: string,
  keys: Record<string, JsonSchema>,
): string | undefined {
  const meanings = new Map(
    Object.entries(keys).flatMap(([key, { mistakenFor = [] }]) =>
      [key, ...mistakenFor].map((name) => [name, key]),
    ),
  );
  return meanings.get(nearestName(written, [...meanings.keys()]) ?? "");
}
