// Derives a form's fields from a schema, so that a new key needs no code in the editor.
import type { z } from "zod";
import { type JsonSchema, jsonSchemaOf } from "../../schema/jsonSchema";

type Notes = Pick<
  JsonSchema,
  "format" | "aliases" | "shorthand" | "wording" | "control" | "isRare"
>;

export interface Field extends Notes {
  /** A "map" has keys that the owner chooses. */
  kind: "text" | "number" | "flag" | "choice" | "list" | "group" | "map";
  /** A choice's values, or suggestions for a text. */
  choices?: string[];
  /** A group's fields. A choice has them too, if a group may stand in its place. */
  fields?: Record<string, Field>;
  item?: Field;
  /** Set for a group whose keys are file names, in which "-" and "_" matter. */
  hasExactKeys?: boolean;
}

function unionField(variants: Field[]): Field | undefined {
  const [first, list, group] = [
    variants[0],
    variants.find(({ kind }) => kind === "list"),
    variants.find(({ kind }) => kind === "group"),
  ];
  if (list || !first) return list;
  // A highlight is a text, or a group that starts with that text.
  if (group && first.format === "prose")
    return { ...group, shorthand: Object.keys(group.fields ?? {})[0] };
  if (group) return { ...first, fields: group.fields };
  return variants.some(({ kind }) => kind === "text") ? { ...first, kind: "text" } : first;
}

function shapeOf(schema: JsonSchema): Field | undefined {
  const { type, anyOf, properties, additionalProperties: values, items } = schema;
  if (anyOf) return unionField(anyOf.flatMap((variant) => fieldOf(variant) ?? []));
  if (schema.enum) return { kind: "choice", choices: schema.enum };
  if (items) return { kind: "list", item: fieldOf(items) };
  if (properties) {
    const fields = Object.entries(properties).map(([key, one]) => [key, fieldOf(one)] as const);
    return {
      kind: "group",
      fields: Object.fromEntries(fields.flatMap(([key, one]) => (one ? [[key, one]] : []))),
    };
  }
  if (typeof values === "object") return { kind: "map", item: fieldOf(values) };
  const kinds = { string: "text", number: "number", integer: "number", boolean: "flag" } as const;
  const kind = Object.entries(kinds).find(([name]) => name === type)?.[1];
  return kind && { kind, choices: schema.examples };
}

/** Undefined for a key that is accepted but never read. */
function fieldOf(schema: JsonSchema): Field | undefined {
  const { format, aliases, shorthand, wording, control, isRare } = schema;
  const notes = { format, aliases, shorthand, wording, control, isRare };
  const given = Object.entries(notes).filter(([, value]) => value !== undefined);
  const shape = shapeOf(schema);
  const description = schema.description &&
    !wording && { wording: { en: ["", schema.description] } };
  return shape && { ...shape, ...description, ...Object.fromEntries(given) };
}

export const formFieldOf = (schema: z.ZodType): Field =>
  fieldOf(jsonSchemaOf(schema)) ?? { kind: "group" };

/** Whether a group is usually written as its main text alone, as a highlight or a picture is. */
export const isCompact = ({ shorthand, fields = {} }: Field) =>
  shorthand !== undefined && Object.keys(fields).length <= 3;

/** Whether a list's items are entries, which a translation file matches one by one. */
export const hasEntries = ({ item }: Field) => item?.kind === "group" && !isHighlight(item);

export const isHighlight = (field: Field) => isCompact(field) && field.fields?.for !== undefined;
