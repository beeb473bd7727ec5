import { z } from "zod";
import {
  annotated,
  fact,
  fileName,
  flag,
  group,
  listOf,
  oneOf,
  properName,
  prose,
  text,
} from "./parts";

const line = text.optional();
const lines = listOf(text).default([]);
const names = listOf(properName).default([]);
const paragraphs = prose.optional();
const highlights = listOf(prose).default([]);
const date = annotated(line, { format: "date" });
const url = annotated(line, { format: "link", formerly: ["website", "link"] });
/** A JSON Resume key that Hompy does not show, accepted without a warning. */
const ignored = z.unknown().optional();

function formerly<Schema extends z.ZodType>(schema: Schema, ...names: string[]): Schema {
  return annotated(schema, { formerly: names });
}

function mistakenFor<Schema extends z.ZodType>(schema: Schema, ...names: string[]): Schema {
  return annotated(schema, { mistakenFor: names });
}

const OUTLETS = ["site", "pdf"] as const;
export type Outlet = (typeof OUTLETS)[number];

function entries<Shape extends z.ZodRawShape>(shape: Shape, shorthand?: keyof Shape & string) {
  const only = oneOf(OUTLETS).optional();
  // `markHiddenEntries` writes this key in place of the owner's flag.
  const hiddenBy = fact.optional();
  return listOf(annotated(group({ ...shape, only, hiddenBy }), { shorthand })).default([]);
}

const period = { startDate: formerly(date, "from"), endDate: formerly(date, "to") };
const role = {
  position: formerly(line, "title", "role"),
  location: line,
  url,
  description: paragraphs,
  summary: paragraphs,
  highlights,
  ...period,
};
const picture = annotated(
  group({
    file: formerly(fileName.optional(), "src", "url", "path"),
    alt: formerly(line, "caption"),
  }),
  { shorthand: "file" },
);
const summary = formerly(paragraphs, "description", "details");

/** The parts of JSON Resume that Hompy reads. Only the name is required. */
export const resumeSchema = z.object({
  $schema: ignored,
  meta: ignored,
  basics: z.object({
    name: text,
    label: mistakenFor(line, "title", "headline"),
    image: formerly(fileName.optional(), "picture", "photo"),
    email: fact.optional(),
    phone: fact.optional(),
    url,
    summary: mistakenFor(paragraphs, "about", "aboutMe", "bio"),
    location: annotated(
      group({
        city: line,
        region: line,
        countryCode: formerly(fact.optional(), "country"),
        address: ignored,
        postalCode: ignored,
      }),
      { shorthand: "city" },
    ).optional(),
    profiles: entries({ network: properName.optional(), username: fact.optional(), url }, "url"),
  }),
  work: mistakenFor(
    entries({ name: formerly(line, "company"), ...role }),
    "experience",
    "workExperience",
    "employment",
    "jobs",
  ),
  volunteer: mistakenFor(
    entries({ organization: formerly(line, "name"), ...role }),
    "volunteering",
  ),
  education: mistakenFor(
    entries({
      institution: formerly(line, "school", "name"),
      url,
      area: line,
      studyType: formerly(line, "degree"),
      score: formerly(line, "gpa"),
      summary,
      courses: lines,
      ...period,
    }),
    "schools",
  ),
  awards: mistakenFor(
    entries({ title: formerly(line, "name"), date, awarder: line, summary, url }, "title"),
    "achievements",
    "honors",
  ),
  certificates: mistakenFor(
    entries({ name: formerly(line, "title"), date, issuer: line, url }, "name"),
    "certifications",
    "licenses",
  ),
  publications: entries({
    name: formerly(line, "title"),
    publisher: line,
    releaseDate: formerly(date, "date"),
    url,
    summary,
  }),
  skills: entries({ name: line, level: line, keywords: names }, "name"),
  interests: mistakenFor(entries({ name: line, keywords: lines }, "name"), "hobbies"),
  languages: entries(
    { language: formerly(line, "name"), fluency: formerly(line, "level") },
    "language",
  ),
  references: entries({ name: line, reference: paragraphs }),
  projects: entries({
    name: formerly(line, "title"),
    language: properName.optional(),
    keywords: names,
    description: formerly(paragraphs, "summary"),
    highlights,
    url,
    github: formerly(fact.optional(), "repository", "repo", "source"),
    demo: formerly(annotated(line, { format: "link" }), "demoUrl", "live"),
    slug: fact.optional(),
    featured: flag.optional(),
    cover: formerly(picture.optional(), "image", "thumbnail"),
    pictures: formerly(listOf(picture).default([]), "images", "screenshots"),
    type: line,
    roles: lines,
    entity: line,
    ...period,
  }),
});

type Parsed = z.infer<typeof resumeSchema>;
/** In a translation, the name in the first language, which URLs and settings refer to. */
type Renamed = { originalName?: string };

export interface Resume extends Parsed {
  skills: (Parsed["skills"][number] & Renamed)[];
  projects: (Parsed["projects"][number] & Renamed)[];
}
