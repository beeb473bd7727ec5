import { z } from "zod";
import { countryCodeHint, isKnownLanguage, toLanguageTag } from "../languages/languageTags";
import { arrayOf, converted, expected } from "./parts";

const WANTED = 'a language tag such as "en" or "ko"';
const MAX_LANGUAGES = 8;

export const languageSchema = converted(WANTED, toLanguageTag).optional();

/** A tag becomes a URL prefix, where a made-up one such as "api" could shadow a route. */
const knownLanguage = z
  .string({ error: ({ input }) => expected(WANTED, input) })
  .transform((written, context) => {
    const [tag, hint] = [toLanguageTag(written), countryCodeHint(written)];
    if (tag && !hint && isKnownLanguage(tag.replace(/-.*/, ""))) return tag;
    context.addIssue(expected(WANTED, written, hint));
    return z.NEVER;
  });

export const languagesSchema = arrayOf(knownLanguage)
  .superRefine((tags, context) => {
    const twice = tags.find((tag, index) => tags.indexOf(tag) < index);
    if (twice) context.addIssue(`"${twice}" is listed twice. Keep one.`);
    if (tags.length > MAX_LANGUAGES)
      context.addIssue(`A site has up to ${MAX_LANGUAGES} languages.`);
  })
  .optional();
