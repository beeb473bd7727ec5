import { z } from "zod";
import { BOOT_DELAY_MS } from "../../model/constants";
import { SITE_URL_RULE, toOrigin, toSiteUrl } from "../text/links";
import { cloudflareSchema } from "./cloudflare";
import { counterSchema } from "./counter";
import { FEATURE_SETTINGS } from "./features";
import { languageSchema, languagesSchema } from "./languages";
import { musicSchema } from "./music";
import {
  annotated,
  arrayOf,
  converted,
  enumOf,
  expected,
  fact,
  fileName,
  group,
  numberUpTo,
  properName,
  prose,
  setting,
  text,
  withAliases,
} from "./parts";
import { pdfSchema } from "./pdf";
import { skinSchema } from "./skin";
import { wordsSchema } from "./words";

const CONTACT_KINDS = ["phone", "email", "location", "url", "profiles"] as const;

const line = text.optional();
const origins = arrayOf(converted("an origin such as https://*.example.com", toOrigin)).optional();

const newsItem = group({ text: prose, badge: line, url: withAliases(fact.optional(), "link") });

/** The schema of hompy.yaml. Editors show the descriptions as help. */
export const settingsSchema = group({
  url: setting(
    converted(SITE_URL_RULE, toSiteUrl).optional(),
    "The public address. Its path becomes the site's base path.",
    "baseUrl",
    "domain",
    "address",
  ),
  language: setting(
    languageSchema,
    "The site's language. The interface comes in en and ko.",
    "lang",
    "locale",
  ),
  languages: setting(
    languagesSchema,
    "Publishes the site in each of these: the first at /, the others under /ko/ and the like.",
    "langs",
    "locales",
    "i18n",
  ),
  skin: setting(
    skinSchema,
    'The colours of the book and its backdrop: a skin, or any colour, such as teal or "#aa3366".',
    "theme",
    "color",
  ),
  wallpaper: setting(
    fileName.optional(),
    "A picture for the desktop: a file in this folder, or a web address.",
    "background",
  ),
  bootSeconds: setting(
    numberUpTo(600).default(BOOT_DELAY_MS / 1000),
    "How long the boot screen stays.",
    "bootDelay",
    "boot",
  ),
  status: setting(line, 'The line after "TODAY IS..".', "mood"),
  quote: setting(line, "The quote under the photo."),
  genderSymbol: setting(properName.optional(), "A mark after the name, such as ♀ or ♂.", "gender"),
  personal: setting(line, "A note after the name, such as an age or pronouns.", "age"),
  taglines: setting(arrayOf(text).optional(), "The lines under the name on the mobile page."),
  news: setting(
    arrayOf(annotated(newsItem, { shorthand: "text" })).optional(),
    '"Updated news" on Main. Without it, the resume\'s first entries stand there.',
  ),
  accomplishments: setting(
    arrayOf(prose).optional(),
    '"Recent accomplishments" on Main. Without it, the resume\'s awards stand there.',
    "achievements",
  ),
  progressBars: setting(
    arrayOf(group({ label: text, percent: numberUpTo(100) })).default([]),
    "The bars in the bottom panel.",
    "progress",
  ),
  music: setting(
    musicSchema,
    'The background song, a list of songs, or "off" for no player.',
    "song",
    "songs",
    "playlist",
    "bgm",
  ),
  musicOrigins: setting(origins, "Further origins that a provider's player may load from."),
  mediaOrigins: setting(
    origins,
    "Further origins that the address of a photo, wallpaper or song file may redirect to.",
    "imageOrigins",
    "photoOrigins",
  ),
  mobileSections: setting(
    arrayOf(annotated(group({ from: fact, title: line }), { shorthand: "from" })).optional(),
    "The mobile page's sections, in order: resume sections, or skill groups by name.",
  ),
  counter: setting(counterSchema, "Where visits are counted.", "visits"),
  ...FEATURE_SETTINGS,
  redirects: setting(
    z
      .record(z.string(), text, {
        error: ({ input }) =>
          expected("old paths with their new ones", input, "Write it as { /old: /portfolio }."),
      })
      .optional(),
    "Old paths, each with the page, public file or https URL that it now leads to.",
    "aliases",
    "rewrites",
  ),
  cloudflare: setting(cloudflareSchema, "For `hompy build --target cloudflare`.", "wrangler"),
  pagesRepository: setting(
    fileName.optional(),
    "Where `hompy deploy-pages` pushes the built files: OWNER/NAME on GitHub, or a git URL.",
    "repository",
    "repo",
  ),
  pdf: setting(
    pdfSchema,
    "The PDF that is made when the folder has no resume.pdf, and the files of `hompy resume`.",
  ),
  pdfOnly: setting(
    arrayOf(enumOf(CONTACT_KINDS)).default([]),
    "The contacts that are in the PDF, and in no other published file.",
    "private",
    "hide",
  ),
  words: setting(
    wordsSchema,
    "Your own wording for any of the interface's words.",
    "labels",
    "strings",
  ),
});

export type Settings = z.infer<typeof settingsSchema>;

/** Settings that may differ between languages. All others apply to the whole site. */
const TRANSLATED_SETTINGS: (keyof Settings)[] = [
  "status",
  "quote",
  "genderSymbol",
  "personal",
  "taglines",
  "news",
  "accomplishments",
  "progressBars",
  "music",
  "mobileSections",
  "room",
  "friends",
  "pdf",
  "words",
];

export const isTranslatedSetting = (key: PropertyKey | undefined) =>
  TRANSLATED_SETTINGS.some((one) => one === key);
