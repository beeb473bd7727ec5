import type { Diagnostic, Report } from "../../model/build/problems";
import { openFolder } from "../folder/folder";
import { parseSettings } from "../folder/siteFiles";
import { siteLanguages } from "../languages/siteLanguages";
import { readSettings } from "../schema/readSettings";

/** Reads only the settings, for a command that needs one before a build or without one. */
export async function readSettingsAlone(directory: string) {
  const diagnostics: Diagnostic[] = [];
  const report: Report = (diagnostic) => diagnostics.push(diagnostic);
  const folder = await openFolder(directory);
  const file = await parseSettings(folder, report);
  const languages = siteLanguages(folder, file, report);
  const { settings } = readSettings([file], { language: languages[0], languages }, report);
  return { settings, diagnostics };
}
