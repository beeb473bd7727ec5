import { load, problemsOf } from "./content";

/** Each language's site by its tag, with the problems and the notes. */
export async function editionsOf(files, settings = "", languages = "[en, ko]") {
  const result = await load({ "hompy.yaml": `languages: ${languages}\n${settings}`, ...files });
  const all = result.content ? [result.content, ...(result.content.translations ?? [])] : [];
  return {
    ...Object.fromEntries(all.map(({ site }) => [site.language, site])),
    problems: problemsOf(result),
    notes: result.diagnostics
      .filter(({ severity }) => severity === "note")
      .map(({ file, message }) => `${file}: ${message}`),
  };
}

export const jobsOf = (site) =>
  site.resume.history[0].entries.map(({ title, subtitle, dates }) => [title, subtitle, dates]);
