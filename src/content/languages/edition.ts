/** The language that a folder is being read in. */
export interface Edition {
  language: string;
  /** All of the site's languages. Content that names no language is in the first. */
  languages: [string, ...string[]];
}

export const isMultilingual = ({ languages }: Edition) => languages.length > 1;

export const isFirst = ({ language, languages }: Edition) => language === languages[0];

/** "resume.ko.yaml" for "resume.yaml". */
export function namesIn(language: string, names: string[]): string[] {
  return names.map((name) => name.replace(/\.\w+$/, `.${language.toLowerCase()}$&`));
}

/** Splits "post.ko" into a stem and a language, if the site is multilingual and has "ko". */
export function splitLanguage(stem: string, edition: Edition): { stem: string; language?: string } {
  const [, rest = stem, ending] = /^(.+)\.([\w-]+)$/.exec(stem) ?? [];
  const written = ending?.replace("_", "-").toLowerCase();
  const language = edition.languages.find((tag) => tag.toLowerCase() === written);
  return language && isMultilingual(edition) ? { stem: rest, language } : { stem };
}
