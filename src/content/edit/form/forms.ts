// The forms that the editor has, each derived from the schema of its file.

import { foldFileName } from "../../../model/build/files";
import type { DocumentKind } from "../../../model/editor/protocol";
import { RESUME_NAMES, SETTINGS_NAMES } from "../../folder/fileNames";
import { namesIn } from "../../languages/edition";
import { applicationSchema } from "../../schema/application";
import { captionsSchema, FRONT_MATTER_SCHEMAS } from "../../schema/documents";
import { resumeSchema } from "../../schema/resume";
import { isTranslatedSetting, settingsSchema } from "../../schema/settings";
import { type Field, formFieldOf } from "./fields";
import type { FormSource } from "./form";

type Languages = FormSource["languages"];

const CAPTIONS_NAMES = ["captions.yaml", "captions.yml", "captions.json"];

const settings = formFieldOf(settingsSchema);
const { room } = settings.fields ?? {};

export const FORM_FIELDS = {
  resume: formFieldOf(resumeSchema),
  // `room: study` is short for `room: { style: study }`.
  settings: {
    ...settings,
    fields: { ...settings.fields, room: { ...room, kind: "group", shorthand: "style" } },
  },
  application: formFieldOf(applicationSchema),
  captions: formFieldOf(captionsSchema),
  writeUps: formFieldOf(FRONT_MATTER_SCHEMAS.writeUps),
  diary: formFieldOf(FRONT_MATTER_SCHEMAS.diary),
  pages: formFieldOf(FRONT_MATTER_SCHEMAS.pages),
} satisfies Record<string, Field>;

/** Finds a file and its translations among `present`. A missing one gets the first YAML name. */
function filesOf(names: string[], present: string[], languages: Languages, folder = "") {
  const find = (wanted: string[]) =>
    present.find((name) => wanted.some((one) => foldFileName(folder + one) === foldFileName(name)));
  const [first, ...others] = languages;
  return {
    languages,
    file:
      find(names) ??
      find(others[0] ? namesIn(first, names) : []) ??
      folder + names.find((name) => name.endsWith(".yaml")),
    overlays: Object.fromEntries(
      others.map((language) => [language, find(namesIn(language, names))]),
    ),
  };
}

export const resumeForm = (names: string[], languages: Languages): FormSource => ({
  root: FORM_FIELDS.resume,
  ...filesOf(RESUME_NAMES, names, languages),
});

export const settingsForm = (names: string[], languages: Languages): FormSource => ({
  root: FORM_FIELDS.settings,
  ...filesOf(SETTINGS_NAMES, names, languages),
  isTranslated: isTranslatedSetting,
});

/** A document or an application is in one language. */
export const fileForm = (
  kind: DocumentKind | "application",
  file: string,
  languages: Languages,
): FormSource => ({
  root: FORM_FIELDS[kind],
  file,
  languages,
  isTranslated: () => false,
});

/** `folder` ends in a slash. Each picture is a key, with or without its extension. */
export function captionsForm(
  folder: string,
  pictures: string[],
  present: string[],
  languages: Languages,
): FormSource {
  const { picture = FORM_FIELDS.captions, ...own } = FORM_FIELDS.captions.fields ?? {};
  const fields = pictures.map((name) => [
    name,
    { ...picture, aliases: [name.replace(/\.\w+$/, "")] },
  ]);
  return {
    root: { kind: "group", hasExactKeys: true, fields: { ...own, ...Object.fromEntries(fields) } },
    ...filesOf(CAPTIONS_NAMES, present, languages, folder),
  };
}

export const filesIn = ({ file, overlays = {} }: FormSource) =>
  [file, ...Object.values(overlays)].filter((name) => name !== undefined);
