import { type JsonSchema, jsonSchemaOf } from "./jsonSchema";
import { isTranslatedSetting, settingsSchema } from "./settings";

const TAG = "^[a-z]{2,3}(-[A-Za-z0-9]+)*$";
const BY_LANGUAGE = {
  type: "object",
  propertyNames: { type: "string", pattern: TAG },
};

function forEditors(schema: JsonSchema, isTranslated: boolean): object {
  const own = inOneLanguage(schema, isTranslated);
  if (!isTranslated) return own;
  const { description, ...rest }: { description?: string } = own;
  return { description, anyOf: [rest, BY_LANGUAGE] };
}

function inOneLanguage(schema: JsonSchema, isTranslated: boolean): object {
  const { format, aliases, mistakenFor, wording, control, isRare, ...standard } = schema;
  const { shorthand, properties, items, anyOf, ...rest } = standard;
  const entries = Object.entries(properties ?? {}).map(([key, value]) => [
    key,
    forEditors(value, isTranslated || isTranslatedSetting(key)),
  ]);
  // Hompy reads `personal: 22` as a string, and a key with no value as absent.
  const isText = rest.type === "string" && !rest.enum;
  const switches = rest.enum?.includes("true") ? [true, false] : [];
  const types = [
    rest.type ?? [],
    isText ? ["number", "boolean"] : [],
    switches.length > 0 ? "boolean" : [],
    shorthand ? "string" : [],
  ].flat();
  if (items && rest.type === "array") {
    // A single value is allowed in place of a list.
    const { type, ...about } = rest;
    const item = forEditors(items, isTranslated);
    return { ...about, anyOf: [item, { type, items: item }] };
  }
  // Under `words`, language tags may appear beside the first language's UI strings.
  const languages = properties &&
    "bootTitle" in properties && { patternProperties: { [TAG]: { type: "object" } } };
  return {
    ...rest,
    ...languages,
    ...(types.length > 0 && { type: [...types, "null"] }),
    ...(rest.enum && { enum: [...rest.enum, ...switches, null] }),
    ...(anyOf && { anyOf: anyOf.map((one) => inOneLanguage(one, isTranslated)) }),
    ...(properties && { properties: Object.fromEntries(entries), additionalProperties: false }),
  };
}

/** The JSON Schema of hompy.yaml for editors, derived from the zod schema that validates it. */
export function editorSchema(): object {
  return { title: "Hompy settings", ...forEditors(jsonSchemaOf(settingsSchema), false) };
}
