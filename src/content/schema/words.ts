import { z } from "zod";
import { PLURAL_FORMS } from "../../model/i18n/plurals";
import { builtInWordsOf } from "../../model/i18n/words";
import { textsOf, type UiString } from "../../model/i18n/words/catalog";
import { arrayOf, converted, expected, group, text } from "./parts";

const slotsOf = (template: string): string[] => template.match(/\{\w+\}/g) ?? [];

function textSchema(english: string) {
  const slots = slotsOf(english);
  const wanted = `text with no {slot}${slots.length > 0 ? ` but ${slots.join(" and ")}` : ""}`;
  return converted(wanted, (written) =>
    slotsOf(written).every((slot) => slots.includes(slot)) ? written : undefined,
  );
}

/** A list may also be written as one string, with `separator` between its items. */
function listSchema(separator: RegExp) {
  return arrayOf(text).transform((items) =>
    items.length === 1 ? items.flatMap((item) => item.split(separator)) : items,
  );
}

const monthsSchema = listSchema(/ /).superRefine((names, context) => {
  const wanted = "twelve names, as a list or with spaces between them";
  if (names.length !== 12) context.addIssue(expected(wanted, names.join(" ")));
});

function pluralSchema(english: string) {
  const form = textSchema(english);
  const forms = Object.fromEntries(PLURAL_FORMS.map((name) => [name, form.optional()]));
  return z.union([form, group({ ...forms, other: form })]);
}

function wordSchema(key: string, english: UiString) {
  if (typeof english === "string") return textSchema(english);
  if (!Array.isArray(english)) return pluralSchema(english.other);
  return key === "months" ? monthsSchema : listSchema(/, ?/);
}

export const wordsSchema = group(
  Object.fromEntries(
    Object.entries(builtInWordsOf("en")).map(([key, english]) => [
      key,
      wordSchema(key, english)
        .optional()
        .describe(`In English: ${textsOf(english).join(", ")}`),
    ]),
  ),
).default({});
