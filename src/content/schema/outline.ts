import { distance } from "fastest-levenshtein";
import { z } from "zod";

/** A schema as JSON Schema, with the notes that `.meta()` adds for reading files as people write them. */
export interface Outline {
  type?: string | string[];
  properties?: Record<string, Outline>;
  /** The values of a map, whose keys are the owner's own. */
  additionalProperties?: Outline | boolean;
  items?: Outline;
  anyOf?: Outline[];
  enum?: string[];
  /**
   * Only prose and file names keep their inner spacing. A fact is in no language, and a name is in
   * one but needs no translation.
   */
  format?: "prose" | "file" | "date" | "link" | "fact" | "name";
  /** Other names that are read as this key, when it is not filled itself. */
  formerly?: string[];
  /** Other names that are not read, but lead to this key as the suggestion. */
  mistakenFor?: string[];
  /** The key that a plain text fills, where a group is expected. */
  shorthand?: string;
}

const outlines = new Map<z.ZodType, Outline>();

export function outlineOf(schema: z.ZodType): Outline {
  const outline = outlines.get(schema) ?? (z.toJSONSchema(schema, { io: "input" }) as Outline);
  outlines.set(schema, outline);
  return outline;
}

/** "start_date", "Start Date" and "startDate" are one name. */
export function normalizeKey(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** The name that was probably meant, if any is near enough. */
export function nearestName(written: string, names: string[]): string | undefined {
  const loose = normalizeKey(written);
  const gaps = names.map((name) => distance(loose.slice(0, 40), normalizeKey(name)));
  const least = Math.min(...gaps);
  const nearest = names[gaps.indexOf(least)];
  // Typos rarely change the first letter. When it differs, only one edit is allowed.
  const limit = nearest?.[0]?.toLowerCase() === loose[0] ? Math.max(2, loose.length / 3) : 1;
  return least <= limit ? nearest : undefined;
}

export function suggestedKey(written: string, keys: Record<string, Outline>): string | undefined {
  const meanings = new Map(
    Object.entries(keys).flatMap(([key, { mistakenFor = [] }]) =>
      [key, ...mistakenFor].map((name) => [name, key]),
    ),
  );
  return meanings.get(nearestName(written, [...meanings.keys()]) ?? "");
}
