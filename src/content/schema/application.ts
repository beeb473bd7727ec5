import type { z } from "zod";
import { languageSchema } from "./languages";
import { annotated, arrayOf, fact, group, prose, text } from "./parts";
import { PDF_LAYOUT_KEYS } from "./pdf";
import { tags } from "./resume";

const letter = prose.refine((written) => !/^\S+\.\w{2,4}$/.test(written), {
  error: 'A file cannot be named here. Write "letter: |", with the text indented below it.',
});

/** The schema of a file in applications/. Every key is optional. */
export const applicationSchema = group({
  company: annotated(text.optional(), { mistakenFor: ["employer", "name", "to"] }),
  focus: annotated(tags.default([]), { mistakenFor: ["for", "tags"] }),
  label: annotated(text.optional(), { aliases: ["title"], mistakenFor: ["position", "role"] }),
  summary: prose.optional(),
  projects: arrayOf(fact).optional(),
  language: annotated(languageSchema, { mistakenFor: ["lang", "locale"] }),
  pdf: group(PDF_LAYOUT_KEYS).default({}),
  letter: annotated(letter.optional(), { aliases: ["coverLetter"] }),
});

export type WrittenApplication = z.infer<typeof applicationSchema>;
