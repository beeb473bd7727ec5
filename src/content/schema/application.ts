import type { z } from "zod";
import { languageSchema } from "./languages";
import { arrayOf, fact, field, group, prose, rare, text, withAliases } from "./parts";
import { PDF_LAYOUT_KEYS } from "./pdf";
import { tags } from "./resume";

const letter = prose.refine((written) => !/^\S+\.\w{2,4}$/.test(written), {
  error: 'A file cannot be named here. Write "letter: |", with the text indented below it.',
});

/** The schema of a file in applications/. Every key is optional. */
export const applicationSchema = group({
  company: field(text.optional(), "Company", "회사", "employer", "name", "to"),
  focus: field(
    tags.default([]),
    ["Focus", "Tags. What the resume marks for other tags is left out."],
    ["초점", "태그입니다. 이력서에서 다른 태그를 대상으로 한 항목은 빠집니다."],
    "for",
    "tags",
  ),
  label: field(
    withAliases(text.optional(), "title"),
    ["Job title", "In place of the resume's."],
    ["직함", "이력서의 직함을 대신합니다."],
    "position",
    "role",
  ),
  summary: field(
    prose.optional(),
    ["Summary", "Two lines on why you fit this job."],
    ["요약", "이 일에 맞는 이유를 두 줄로 적으세요."],
  ),
  projects: field(
    rare(arrayOf(fact).optional()),
    ["Project order", "Only these projects, in this order."],
    ["프로젝트 순서", "여기 적은 프로젝트만 이 순서대로 넣습니다."],
  ),
  omit: field(
    rare(arrayOf(text).default([])),
    ["Left out", "Entries and bullets to leave out, whatever the focus."],
    ["뺄 항목", "초점과 상관없이 뺄 항목과 성과입니다."],
    "exclude",
    "leaveOut",
  ),
  include: field(
    rare(arrayOf(text).default([])),
    ["Put in", "Entries and bullets to put in, whatever the focus."],
    ["넣을 항목", "초점과 상관없이 넣을 항목과 성과입니다."],
    "keep",
  ),
  language: field(
    rare(languageSchema),
    ["Language", "One of your site's languages."],
    ["언어", "사이트의 언어 가운데 하나입니다."],
    "lang",
    "locale",
  ),
  pdf: field(rare(group(PDF_LAYOUT_KEYS).default({})), "Design", "디자인"),
  letter: field(withAliases(letter.optional(), "coverLetter"), "Cover letter", "자기소개서"),
});

export type WrittenApplication = z.infer<typeof applicationSchema>;
