// Says in a `_headers` file what `hompy start` sends with each file. A rule matches addresses, not
// files, and there may be only 100 of them.
import { extensionOf, type PublishedFile } from "../../model/files";
import { headersFor } from "../headers";
import { parentsOf } from "../publicFiles";
import { addressOfAsset } from "./assetPaths";

export const HEADERS_FILE = "_headers";
export const REDIRECTS_FILE = "_redirects";
const MAX_LINE_LENGTH = 2000;
const POLICY = "Content-Security-Policy";

/** A header with no value is removed. */
type Rule = [pattern: string, headers: Record<string, string | undefined>];

/**
 * Any address may get the 404 page, so the header admits the styles of every page, and each page's
 * meta tag narrows that to its own. Past the length of a line, the meta tag alone has the policy.
 */
function sharedPolicy(pages: PublishedFile[]): string {
  const directives = new Map<string, string[]>();
  for (const policy of new Set(pages.map(({ headers }) => headers[POLICY] ?? ""))) {
    for (const [name = "", ...sources] of policy.split("; ").map((one) => one.split(" "))) {
      directives.set(name, [...new Set([...(directives.get(name) ?? []), ...sources])]);
    }
  }
  const whole = [...directives].map(([name, sources]) => [name, ...sources].join(" ")).join("; ");
  return `${POLICY}: ${whole}`.length <= MAX_LINE_LENGTH ? whole : "frame-ancestors 'none'";
}

/** One rule for each folder that is the owner's alone, and one for each document outside those. */
function publicRules(files: PublishedFile[]): Rule[] {
  const ownFolders = new Set(
    files.flatMap((file) => (file.isVerbatim || file.redirectTo ? [] : parentsOf(file.path))),
  );
  const rules = new Map<string, Rule[1]>();
  for (const { path, headers, isVerbatim } of files) {
    const isHostsOwn = path === HEADERS_FILE || path === REDIRECTS_FILE;
    if (!isVerbatim || isHostsOwn) continue;
    const folder = parentsOf(path).find((one) => !ownFolders.has(one));
    const pattern = folder ? `${addressOfAsset(`${folder}/`)}*` : addressOfAsset(path);
    if (headers[POLICY]) rules.set(pattern, { [POLICY]: headers[POLICY] });
    // Cloudflare goes by the extension, and would send no type.
    if (!extensionOf(path)) {
      rules.set(addressOfAsset(path), { "Content-Type": headers["Content-Type"] });
    }
  }
  return [...rules];
}

/** A later rule would add its value to an earlier one's, unless it removes that first. */
function linesOf(headers: Rule[1], isFirst: boolean): string[] {
  return Object.entries(headers).flatMap(([name, value]) => [
    ...(isFirst ? [] : [`! ${name}`]),
    ...(value ? [`${name}: ${value}`] : []),
  ]);
}

/** Of two rules with one pattern Cloudflare keeps only the last, so the owner's lines join ours. */
function addOwnRules(rules: Map<string, string[]>, text: string): void {
  let lines: string[] = [];
  for (const line of text.split(/[\r\n]/).map((one) => one.trim())) {
    if (/^(\/|https:)/.test(line)) {
      lines = rules.get(line) ?? [];
      rules.set(line, lines);
    } else if (line && !line.startsWith("#")) {
      lines.push(line);
    }
  }
}

export function headerRules(files: PublishedFile[], base: string): string[] {
  const pages = files.filter(({ path, isVerbatim }) => !isVerbatim && path.endsWith(".html"));
  const { "Content-Type": _, ...ofPages } = pages[0]?.headers ?? {};
  const underBase: Rule[] = [
    ["/static/*", { [POLICY]: undefined, "Cache-Control": headersFor("static/")["Cache-Control"] }],
    ["/*.xml", { [POLICY]: undefined }],
    ...publicRules(files),
    ["/*.pdf", { [POLICY]: headersFor("resume.pdf")[POLICY] }],
  ];
  const rules: Rule[] = [
    ["/*", { ...ofPages, [POLICY]: sharedPolicy(pages) }],
    ...underBase.map(([pattern, headers]): Rule => [base + pattern, headers]),
  ];
  const lines = new Map(
    rules.map(([pattern, headers], at) => [pattern, linesOf(headers, at === 0)]),
  );
  addOwnRules(
    lines,
    new TextDecoder().decode(files.find(({ path }) => path === HEADERS_FILE)?.bytes),
  );
  return [...lines].map(([pattern, ofRule]) => [pattern, ...ofRule].join("\n  "));
}
