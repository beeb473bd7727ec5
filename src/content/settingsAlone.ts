import type { Diagnostic, Report } from "../model/problems";
import { SETTINGS_NAMES } from "./fileNames";
import { openFolder } from "./folder";
import { siteLanguages } from "./languages/siteLanguages";
import { readSettings } from "./schema/readSettings";
import { parseOneOf } from "./siteFiles";

/** For a command that needs a setting before it builds, or builds nothing. */
export async function readSettingsAlone(directory: string) {
  const diagnostics: Diagnostic[] = [];
  const report: Report = (diagnostic) => diagnostics.push(diagnostic);
  const folder = await openFolder(directory);
  const parsed = await parseOneOf(folder, SETTINGS_NAMES, report);
  const file = parsed ?? { file: "hompy.yaml", tree: undefined };
  const languages = siteLanguages(folder, file, report);
  const { settings } = readSettings([file], { language: languages[0], languages }, report);
  return { settings, diagnostics };
}
