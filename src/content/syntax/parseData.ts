import { parseJson } from "./parseJson";
import { parseYaml } from "./parseYaml";
import { pairsOf, type ReportAtLine, type Tree, type TreeItem, UnreadableError } from "./tree";

/** Replaces no-break spaces in indentation and after a key with ordinary spaces. */
export const withPlainSpaces = (text: string) =>
  text.replace(/^[ \u00a0-]*(?:[\w"]+:\u00a0)?/gm, (start) => start.replaceAll("\u00a0", " "));

/** Removes code fences and no-break spaces pasted from a web page. Preserves line numbers. */
function stripPasteArtifacts(text: string): string {
  return withPlainSpaces(/^\s*```/.test(text) ? text.replace(/^```\w* *$/gm, "") : text);
}

function hasBasics({ tree }: TreeItem): boolean {
  return pairsOf(tree).some(({ key }) => key.toLowerCase() === "basics");
}

/** A resume may follow front matter, which YAML parses as a separate document. */
function onlyDocument(documents: TreeItem[]): Tree {
  const [first, second] = documents.some(hasBasics) ? documents.filter(hasBasics) : documents;
  if (!second) return first?.tree;
  throw new UnreadableError("A second YAML document starts here. Keep only one.", second.line);
}

/** Throws an UnreadableError for invalid text. */
export function parseData(written: string, isJson: boolean, reportAt: ReportAtLine): Tree {
  const text = stripPasteArtifacts(written.replace(/\r\n?/g, "\n"));
  return isJson ? parseJson(text, reportAt) : onlyDocument(parseYaml(text, reportAt));
}
