import type { Report } from "../../model/build/problems";
import { RESUME_NAMES, SETTINGS_NAMES } from "../folder/fileNames";
import type { SiteFolder } from "../folder/folder";
import { normalizeKey } from "../schema/jsonSchema";
import { readSettings } from "../schema/readSettings";
import type { ParsedFile } from "../syntax/readTree";
import { pairsOf } from "../syntax/tree";
import { type Edition, namesIn } from "./edition";
import { countryCodeHint } from "./languageTags";
import { isLanguageKey } from "./translations";

const TRANSLATED_FILES = [...RESUME_NAMES, ...SETTINGS_NAMES, "resume.pdf"];

function reportUnreadFiles(folder: SiteFolder, languages: string[], report: Report): void {
  const tags = folder.names.flatMap((name) => /^[a-z]+\.([\w-]+)\.\w+$/i.exec(name)?.[1] ?? []);
  for (const tag of new Set(tags.map((one) => one.toLowerCase()))) {
    const isRead = languages.length > 1 && languages.some((one) => one.toLowerCase() === tag);
    if (isRead || !isLanguageKey(tag, languages)) continue;
    const listed = [...new Set([...languages, tag])];
    const advice =
      listed.length > 1
        ? `To publish it, set "languages: [${listed.join(", ")}]" in hompy.yaml.`
        : "A site with one language has no language in its files' names.";
    for (const file of folder.find(...namesIn(tag, TRANSLATED_FILES)))
      report({
        severity: "note",
        file,
        message: `This file is not read. ${countryCodeHint(tag) || advice}`,
      });
  }
}

/** Reads only the language settings. The rest are read, and checked, once per language later. */
export function siteLanguages(
  folder: SiteFolder,
  { file, tree }: ParsedFile,
  report: Report,
): Edition["languages"] {
  const pairs = pairsOf(tree).filter(({ key }) => /^languages?$/.test(normalizeKey(key)));
  const { settings, source } = readSettings(
    [{ file, tree: { pairs } }],
    { language: "en", languages: ["en"] },
    () => {},
  );
  const { language } = settings;
  const [first = language ?? "en", ...others] = settings.languages ?? [];
  if (language && language !== first) {
    const problem = `This is not used: the first of "languages", "${first}", is the one at /. Remove this line.`;
    report(source.problem("warning", ["language"], problem));
  }
  reportUnreadFiles(folder, [first, ...others], report);
  return [first, ...others];
}
