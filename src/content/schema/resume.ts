import { z } from "zod";
import { splitTags } from "../resume/tags";
import {
  annotated,
  arrayOf,
  enumOf,
  expected,
  fact,
  fileName,
  flag,
  group,
  properName,
  prose,
  text,
  withAliases,
} from "./parts";

const line = text.optional();
const lines = arrayOf(text).default([]);
const names = arrayOf(properName).default([]);
const paragraphs = prose.optional();
/** The tags by which an application selects. */
export const tags = arrayOf(fact).transform((all) => all.flatMap(splitTags));
const tagged = { for: mistakenFor(tags.optional(), "tags", "focus") };
const highlight = z.union([prose, group({ text: prose, ...tagged })], {
  error: ({ input }) =>
    expected("text", input, 'Write one text, in "double quotes", or { text: …, for: [tag] }.'),
});
const highlights = arrayOf(highlight).default([]);
const date = annotated(line, { format: "date" });
const url = annotated(line, { format: "link", aliases: ["website", "link"] });
/** A JSON Resume key that Hompy does not show, accepted without a warning. */
const ignored = z.unknown().optional();

function mistakenFor<Schema extends z.ZodType>(schema: Schema, ...names: string[]): Schema {
  return annotated(schema, { mistakenFor: names });
}

const OUTLETS = ["site", "pdf"] as const;
export type Outlet = (typeof OUTLETS)[number];

function entries<Shape extends z.ZodRawShape>(shape: Shape, shorthand?: keyof Shape & string) {
  const only = enumOf(OUTLETS).optional();
  // `markHiddenEntries` writes this key in place of the owner's flag.
  const hiddenBy = fact.optional();
  const entry = group({ ...shape, ...tagged, only, hiddenBy });
  return arrayOf(annotated(entry, { shorthand })).default([]);
}

const period = { startDate: withAliases(date, "from"), endDate: withAliases(date, "to") };
const role = {
  position: withAliases(line, "title", "role"),
  location: line,
  url,
  description: paragraphs,
  summary: paragraphs,
  highlights,
  ...period,
};
const picture = annotated(
  group({
    file: withAliases(fileName.optional(), "src", "url", "path"),
    alt: withAliases(line, "caption"),
  }),
  { shorthand: "file" },
);
const summary = withAliases(paragraphs, "description", "details");

const customEntries = entries(
  {
    name: withAliases(line, "title"),
    subtitle: withAliases(line, "position", "role"),
    location: line,
    url,
    summary,
    highlights,
    ...period,
    endDate: withAliases(date, "to", "date"),
  },
  "name",
);

/** The parts of JSON Resume that Hompy reads. Only the name is required. */
export const resumeSchema = z.object({
  $schema: ignored,
  meta: ignored,
  basics: z.object({
    name: text,
    label: mistakenFor(line, "title", "headline"),
    image: withAliases(fileName.optional(), "picture", "photo"),
    email: fact.optional(),
    phone: fact.optional(),
    url,
    summary: mistakenFor(paragraphs, "about", "aboutMe", "bio"),
    location: annotated(
      group({
        city: line,
        region: line,
        countryCode: withAliases(fact.optional(), "country"),
        address: ignored,
        postalCode: ignored,
      }),
      { shorthand: "city" },
    ).optional(),
    profiles: entries({ network: properName.optional(), username: fact.optional(), url }, "url"),
  }),
  work: mistakenFor(
    entries({ name: withAliases(line, "company"), ...role }),
    "experience",
    "workExperience",
    "employment",
    "jobs",
  ),
  volunteer: mistakenFor(
    entries({ organization: withAliases(line, "name"), ...role }),
    "volunteering",
  ),
  education: mistakenFor(
    entries({
      institution: withAliases(line, "school", "name"),
      url,
      area: line,
      studyType: withAliases(line, "degree"),
      score: withAliases(line, "gpa"),
      summary,
      courses: lines,
      ...period,
    }),
    "schools",
  ),
  awards: mistakenFor(
    entries({ title: withAliases(line, "name"), date, awarder: line, summary, url }, "title"),
    "achievements",
    "honors",
  ),
  certificates: mistakenFor(
    entries({ name: withAliases(line, "title"), date, issuer: line, url }, "name"),
    "certifications",
    "licenses",
  ),
  publications: entries({
    name: withAliases(line, "title"),
    publisher: line,
    releaseDate: withAliases(date, "date"),
    url,
    summary,
  }),
  skills: entries({ name: line, level: line, keywords: names }, "name"),
  interests: mistakenFor(entries({ name: line, keywords: lines }, "name"), "hobbies"),
  languages: entries(
    { language: withAliases(line, "name"), fluency: withAliases(line, "level") },
    "language",
  ),
  references: entries({ name: line, reference: paragraphs }),
  projects: entries({
    name: withAliases(line, "title"),
    language: properName.optional(),
    keywords: names,
    description: withAliases(paragraphs, "summary"),
    highlights,
    url,
    github: withAliases(fact.optional(), "repository", "repo", "source"),
    demo: withAliases(annotated(line, { format: "link" }), "demoUrl", "live"),
    app: fileName.optional(),
    video: fileName.optional(),
    slug: fact.optional(),
    featured: flag.optional(),
    cover: withAliases(picture.optional(), "image", "thumbnail"),
    pictures: withAliases(arrayOf(picture).default([]), "images", "screenshots"),
    type: line,
    roles: lines,
    entity: line,
    ...period,
  }),
  customSections: mistakenFor(
    entries({
      title: withAliases(line, "name"),
      summary,
      highlights,
      entries: withAliases(customEntries, "items"),
    }),
    "sections",
  ),
});

type ParsedResume = z.infer<typeof resumeSchema>;
/** In a translation, the name in the first language, which URLs and settings refer to. */
type Renamed = { originalName?: string };

export interface JsonResume extends ParsedResume {
  skills: (ParsedResume["skills"][number] & Renamed)[];
  projects: (ParsedResume["projects"][number] & Renamed)[];
  customSections: (ParsedResume["customSections"][number] & Renamed)[];
}

export type Highlight = z.infer<typeof highlight>;
