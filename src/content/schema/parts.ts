import { z } from "zod";
import { type Control, type JsonSchema, nearestName } from "./jsonSchema";

function describe(value: unknown): string {
  if (typeof value === "string") return `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  return Array.isArray(value) ? "a list" : "a group of keys";
}

export function expected(wanted: string, found: unknown, hint?: string): string {
  if (found === undefined) return `This is missing. Add it, as ${wanted}.`;
  return `Expected ${wanted}, found ${describe(found)}.${hint ? ` ${hint}` : ""}`;
}

/** Adds the metadata that `conform` reads. */
export function annotated<Schema extends z.ZodType>(schema: Schema, notes: JsonSchema): Schema {
  return schema.meta({ ...notes });
}

export function withAliases<Schema extends z.ZodType>(schema: Schema, ...aliases: string[]) {
  return annotated(schema, { aliases });
}

/** A label, or a label and its help. */
type Caption = string | [label: string, help: string];

/** Declares a key, with the wording that editors show and the wrong keys that suggest it. */
export function field<Schema extends z.ZodType>(
  schema: Schema,
  english: Caption,
  korean: Caption,
  ...mistakenFor: string[]
) {
  const [en, ko] = [[english].flat(), [korean].flat()];
  return annotated(schema, {
    mistakenFor,
    wording: { en, ko },
    ...(en[1] && { description: en[1] }),
  });
}

/** A key that the form folds away until it is filled. */
export const rare = <Schema extends z.ZodType>(schema: Schema) =>
  annotated(schema, { isRare: true });

export const withControl = <Schema extends z.ZodType>(schema: Schema, control: Control) =>
  annotated(schema, { control });

export const text = z.string({
  error: ({ input }) => expected("text", input, 'Write one text, in "double quotes".'),
});
export const prose = annotated(text, { format: "prose" });
export const fact = annotated(text, { format: "fact" });
export const properName = annotated(text, { format: "name" });
export const fileName = annotated(text, { format: "file" });
export const pictureName = withControl(fileName, "picture");

/** Blank items are dropped only after validation, so that indexes in messages match the file. */
export function arrayOf<Item extends z.ZodType>(item: Item) {
  const hint = "Put its items in [brackets], or remove it.";
  return z
    .array(item.optional(), { error: ({ input }) => expected("a list", input, hint) })
    .transform((items) => items.filter((value) => value !== undefined));
}

export function group<Shape extends z.ZodRawShape>(shape: Shape) {
  const [first] = Object.keys(shape);
  const hint = `Write it as { ${first}: … }.`;
  return z.object(shape, { error: ({ input }) => expected("a group of keys", input, hint) });
}

export function typoHint(written: unknown, names: readonly string[]): string | undefined {
  const meant = typeof written === "string" ? nearestName(written, names) : undefined;
  return meant && `Did you mean "${meant}"?`;
}

export function enumOf<const Name extends string>(names: readonly [Name, ...Name[]]) {
  const choices = new Intl.ListFormat("en", { type: "disjunction" });
  const wanted = choices.format(names.map((name) => `"${name}"`));
  return z.enum(names, { error: ({ input }) => expected(wanted, input, typoHint(input, names)) });
}

/** A string schema parsed by `convert`, which returns undefined for an invalid value. */
export function converted<Result>(
  wanted: string,
  convert: (text: string) => Result | undefined,
  hintFor?: (text: string) => string | undefined,
) {
  return z
    .string({ error: ({ input }) => expected(wanted, input) })
    .transform((written, context) => {
      const result = convert(written);
      if (result === undefined) context.addIssue(expected(wanted, written, hintFor?.(written)));
      return result ?? z.NEVER;
    });
}

export function matching(wanted: string, pattern: RegExp) {
  return converted(wanted, (written) => (pattern.test(written) ? written : undefined));
}

export function numberUpTo(maximum: number) {
  return converted(`a number from 0 to ${maximum}`, (written) =>
    /^\d+(\.\d+)?$/.test(written) && Number(written) <= maximum ? Number(written) : undefined,
  ).meta({ type: "number", minimum: 0, maximum });
}

export const BOOLEANS = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);
export const toBoolean = (written: string) => BOOLEANS.get(written.toLowerCase());
export const flag = converted("true or false", toBoolean).meta({ type: "boolean", format: "fact" });
