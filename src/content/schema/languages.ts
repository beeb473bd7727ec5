import { countryCodeHint, isKnownLanguage, toLanguageTag } from "../languages/languageTags";
import { arrayOf, converted } from "./parts";

const WANTED = 'a language tag such as "en" or "ko"';
const MAX_LANGUAGES = 8;

export const languageSchema = converted(WANTED, toLanguageTag)
  .meta({ examples: ["en", "ko"] })
  .optional();

/** A tag becomes a URL prefix, where a made-up one such as "api" could shadow a route. */
function toKnownTag(written: string): string | undefined {
  const tag = toLanguageTag(written);
  const isKnown = tag && !countryCodeHint(written) && isKnownLanguage(tag.replace(/-.*/, ""));
  return isKnown ? tag : undefined;
}

export const languagesSchema = arrayOf(converted(WANTED, toKnownTag, countryCodeHint))
  .superRefine((tags, context) => {
    const twice = tags.find((tag, index) => tags.indexOf(tag) < index);
    if (twice) context.addIssue(`"${twice}" is listed twice. Keep one.`);
    if (tags.length > MAX_LANGUAGES)
      context.addIssue(`A site has up to ${MAX_LANGUAGES} languages.`);
  })
  .optional();
