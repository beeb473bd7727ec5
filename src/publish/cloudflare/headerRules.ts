// Builds a `_headers` file with the headers that `hompy start` sends. Its rules match URLs, not
// files, and Cloudflare allows only 100 rules.
import { extensionOf, type PublishedFile } from "../../model/build/files";
import { parentsOf } from "../output/publicFiles";
import { headersFor } from "../pages/headers";
import { HEADERS_FILE, isHostConfig, ownerConfig, urlPathOfAsset } from "./assetPaths";

const MAX_LINE_LENGTH = 2000;
const CSP = "Content-Security-Policy";

/** A header with no value is removed. */
type HeaderRule = [pattern: string, headers: Record<string, string | undefined>];

/**
 * Any URL may get the 404 page, so the header is the union of all pages' CSPs, and each page's
 * meta tag narrows it. If the union is too long for a line, only the meta tag has the full CSP.
 */
function sharedCsp(pages: PublishedFile[]): string {
  const directives = new Map<string, string[]>();
  for (const csp of new Set(pages.map(({ headers }) => headers[CSP] ?? ""))) {
    for (const [name = "", ...sources] of csp.split("; ").map((one) => one.split(" "))) {
      directives.set(name, [...new Set([...(directives.get(name) ?? []), ...sources])]);
    }
  }
  const whole = [...directives].map(([name, sources]) => [name, ...sources].join(" ")).join("; ");
  return `${CSP}: ${whole}`.length <= MAX_LINE_LENGTH ? whole : "frame-ancestors 'none'";
}

/** One rule per folder that has only public files, and one per document outside those folders. */
function publicRules(files: PublishedFile[]): HeaderRule[] {
  const generatedFolders = new Set(
    files.flatMap((file) => (file.isVerbatim || file.redirectTo ? [] : parentsOf(file.path))),
  );
  const rules = new Map<string, HeaderRule[1]>();
  for (const { path, headers, isVerbatim } of files) {
    if (!isVerbatim || isHostConfig(path)) continue;
    const folder = parentsOf(path).find((one) => !generatedFolders.has(one));
    const pattern = folder ? `${urlPathOfAsset(`${folder}/`)}*` : urlPathOfAsset(path);
    if (headers[CSP]) rules.set(pattern, { [CSP]: headers[CSP] });
    // Cloudflare infers Content-Type from the extension, and sends none without one.
    if (!extensionOf(path)) {
      rules.set(urlPathOfAsset(path), { "Content-Type": headers["Content-Type"] });
    }
  }
  return [...rules];
}

/** Cloudflare joins the values of all matching rules, so later rules unset the header first. */
function linesOf(headers: HeaderRule[1], isFirst: boolean): string[] {
  return Object.entries(headers).flatMap(([name, value]) => [
    ...(isFirst ? [] : [`! ${name}`]),
    ...(value ? [`${name}: ${value}`] : []),
  ]);
}

/** Merges in the owner's `_headers`: Cloudflare keeps only the last rule with a given pattern. */
function addOwnerRules(rules: Map<string, string[]>, text: string): void {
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
  const underBase: HeaderRule[] = [
    ["/static/*", { [CSP]: undefined, "Cache-Control": headersFor("static/")["Cache-Control"] }],
    ["/*.xml", { [CSP]: undefined }],
    ...publicRules(files),
    ["/*.pdf", { [CSP]: headersFor("resume.pdf")[CSP] }],
  ];
  const rules: HeaderRule[] = [
    ["/*", { ...ofPages, [CSP]: sharedCsp(pages) }],
    ...underBase.map(([pattern, headers]): HeaderRule => [base + pattern, headers]),
  ];
  const lines = new Map(
    rules.map(([pattern, headers], at) => [pattern, linesOf(headers, at === 0)]),
  );
  addOwnerRules(lines, ownerConfig(files, HEADERS_FILE));
  return [...lines].map(([pattern, ofRule]) => [pattern, ...ofRule].join("\n  "));
}
