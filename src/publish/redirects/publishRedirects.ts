import type { PublishedFile, Redirect, SiteContent } from "../../model/build/files";
import { type Report, snippetOf } from "../../model/build/problems";
import { inEdition } from "../../model/i18n/languages";
import { canonicalPath, decodePath, encodePath } from "../../model/pages/routes";
import type { Site } from "../../model/site/site";
import { pathClaimer } from "./freePaths";
import { redirectPage } from "./redirectPage";

function filePathOf(from: string): string {
  const path = from.split("/").filter(Boolean).join("/");
  return from.endsWith(".html") ? path : `${path}/index.html`.replace(/^\//, "");
}

/** A local target must be a published file, so that no redirect reveals a withheld post. */
function targetFinder(published: PublishedFile[]) {
  const keyOf = (path: string) => canonicalPath(path.normalize());
  const byPath = new Map(published.map((file) => [keyOf(`/${file.path}`), file]));
  return (to: string, { base, prefix, hasTrailingSlash }: Site): string | undefined => {
    if (/^https:\/\//i.test(to)) return URL.parse(to)?.href;
    const [, path = "", rest = ""] = /^\/?([^?#]*)(.*)/s.exec(inEdition(prefix, to)) ?? [];
    const file = byPath.get(keyOf(`/${decodePath(path)}`));
    if (!file) return undefined;
    // Use the URL form that the host serves without a second redirect.
    const folder = `/${file.path}`.replace(/\/index\.html$/, "/");
    const keepsSlash = hasTrailingSlash || file.isVerbatim || file.isLanguageRoot;
    const { search, hash } = new URL(rest, "https://site.invalid");
    return base + encodePath(keepsSlash ? folder : canonicalPath(folder)) + search + hash;
  };
}

/** A redirect page for each old URL that is free. Run last: `published` must be the whole site. */
export function publishRedirects(
  editions: SiteContent[],
  published: PublishedFile[],
  report: Report,
): PublishedFile[] {
  if (editions.every(({ redirects }) => redirects.length === 0)) return [];
  const [claim, targetOf] = [pathClaimer(published), targetFinder(published)];
  const firstClaims = new Map<string, Redirect>();

  function publish(redirect: Redirect, site: Site): PublishedFile[] {
    const { from, to, namedAt, isSetting } = redirect;
    const skip = (reason: string) => {
      const message = `The redirect from "${snippetOf(from)}" is skipped: ${reason}.`;
      report({ severity: isSetting ? "warning" : "note", ...namedAt, message });
      return [];
    };
    const path = filePathOf(from);
    const first = firstClaims.get(path);
    const isTarget = [to, inEdition(site.prefix, to)].some(
      (one) => filePathOf(decodePath(one)) === path,
    );
    // Skip silently: every edition repeats a post's aliases, and an alias may be the post's URL.
    if (first?.to === to || (isTarget && !isSetting)) return [];
    if (first) return skip(`${first.namedAt.file} already redirects it`);
    const target = targetOf(to, site);
    if (!target)
      return skip(`"${snippetOf(to)}" is not a published page, a public file or an https URL`);
    const problem = claim(path);
    if (problem) return skip(problem);
    firstClaims.set(path, redirect);
    return [redirectPage(path, target, site)];
  }
  return editions.flatMap(({ redirects, site }) => redirects.flatMap((one) => publish(one, site)));
}
