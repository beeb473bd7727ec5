import { type Outline, outlineOf } from "./outline";
import { isTranslatedSetting, settingsSchema } from "./settings";

const TAG = "^[a-z]{2,3}(-[A-Za-z0-9]+)*$";
const BY_LANGUAGE = {
  type: "object",
  propertyNames: { type: "string", pattern: TAG },
};

function forEditors(outline: Outline, isTranslated: boolean): object {
  const own = inOneLanguage(outline, isTranslated);
  if (!isTranslated) return own;
  const { description, ...rest }: { description?: string } = own;
  return { description, anyOf: [rest, BY_LANGUAGE] };
}

function inOneLanguage(outline: Outline, isTranslated: boolean): object {
  const { format, formerly, mistakenFor, shorthand, properties, items, anyOf, ...rest } = outline;
  const entries = Object.entries(properties ?? {}).map(([key, value]) => [
    key,
    forEditors(value, isTranslated || isTranslatedSetting(key)),
  ]);
  // `personal: 22` is text to Hompy, and a key with nothing after it is as good as absent.
  const isText = rest.type === "string" && !rest.enum;
  const switches = rest.enum?.includes("true") ? [true, false] : [];
  const types = [
    rest.type ?? [],
    isText ? ["number", "boolean"] : [],
    switches.length > 0 ? "boolean" : [],
    shorthand ? "string" : [],
  ].flat();
  if (items && rest.type === "array") {
    // One value may stand where a list belongs.
    const { type, ...about } = rest;
    const item = forEditors(items, isTranslated);
    return { ...about, anyOf: [item, { type, items: item }] };
  }
  // The first language's words may stand beside another's.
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

/** The JSON Schema of hompy.yaml, made from the schema that reads it. */
export function editorSchema(): object {
  return { title: "Hompy settings", ...forEditors(outlineOf(settingsSchema), false) };
}
