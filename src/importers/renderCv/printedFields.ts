// RenderCV prints a field only where a template of its entry's type has a placeholder for it.
import { isShowingFlag } from "../../content/privacy/resumeFlags";
import { FieldMap } from "../../content/syntax/fieldMap";
import { isFilled } from "../../content/syntax/tree";
import { quoted, type ResumeDraft } from "../draft";

/** The keys of each type that the built-in themes print. */
const DETAILS = "summary highlights location date start_date end_date";
const DEFAULT_KEYS = {
  education: `institution area degree study_type ${DETAILS}`,
  experience: `company position ${DETAILS}`,
  publication: "title summary authors url doi journal date",
  one_line: "label name details",
  normal: `name title label ${DETAILS}`,
};
/** For each key, the differently named placeholders that also print it. */
const ALSO_PRINTED_BY = new Map([
  ["degree", ["DEGREE_WITH_AREA"]],
  ["study_type", ["DEGREE", "DEGREE_WITH_AREA"]],
  ["area", ["DEGREE_WITH_AREA"]],
  ["start_date", ["DATE"]],
  ["end_date", ["DATE"]],
  ["doi", ["URL"]],
]);
const THEMES =
  "classic sb2nov moderncv engineeringresumes engineeringclassic harvard ember ink opal".split(" ");

function typeOf(entry: FieldMap): keyof typeof DEFAULT_KEYS {
  if (entry.has("institution")) return "education";
  if (entry.has("company")) return "experience";
  if (entry.has("authors")) return "publication";
  return entry.has("details") ? "one_line" : "normal";
}

/** Versions 2.0 to 2.3 use another second-row template for a paper with no journal or no link. */
function secondRowOf(entry: FieldMap): string {
  const lacking = [["journal"], ["url", "doi"]].find(
    (keys) => !entry.pairs.some(({ key, tree }) => keys.includes(key) && tree),
  );
  const variant = lacking && typeOf(entry) === "publication" ? `_without_${lacking[0]}` : "";
  return `main_column_second_row${variant}_template`;
}

/** The template in which the theme prints a key, by its name in each RenderCV version. */
function templateOf(key: string, entry: FieldMap, theme: string): string[] {
  if (key.endsWith("date") || (key === "location" && /^(classic|sb2nov)$/.test(theme)))
    return ["date_and_location_column", "date_and_location_column_template"];
  if (/^(degree|study_type)$/.test(key) && theme === "classic")
    return ["degree_column", "degree_column_template"];
  return /^(summary|highlights|authors|url|doi|journal)$/.test(key)
    ? ["main_column", secondRowOf(entry)]
    : ["main_column", "main_column_first_row_template", "template"];
}

/** Blanks the keys that no template prints. They stay, since keys determine the entry's type. */
export function printedFields(draft: ResumeDraft, entry: FieldMap, design: FieldMap): FieldMap {
  const type = typeOf(entry);
  const theme = design.text("theme") ?? "classic";
  const templates = design.group("templates", "entry_types").group(`${type}_entry`);
  const placeholders = templates.pairs
    .filter(({ key }) => !key.includes("second_row") || key === secondRowOf(entry))
    .flatMap(({ tree }) => (typeof tree === "string" && tree.match(/\b[A-Z][A-Z\d_]+\b/g)) || []);
  const isPrinted = (key: string) =>
    [key.toUpperCase(), ...(ALSO_PRINTED_BY.get(key) ?? [])].some((one) =>
      placeholders.includes(one),
    ) ||
    (DEFAULT_KEYS[type].split(" ").includes(key) &&
      !templates.has(...templateOf(key, entry, theme)));

  const pairs = entry.pairs.map((pair) => {
    if (!isFilled(pair.tree) || isPrinted(pair.key.toLowerCase())) return pair;
    if (!isShowingFlag(pair))
      draft.leaveOut("hidden", `the key ${quoted(pair.key)}, which no template shows`);
    return { ...pair, tree: undefined };
  });
  return new FieldMap({ pairs });
}

export function hasOutsideTemplates(root: FieldMap): boolean {
  const command = root.group("settings", "rendercv_settings").group("render_command");
  return (
    command.skip("design") || !THEMES.includes(root.group("design").text("theme") ?? "classic")
  );
}
