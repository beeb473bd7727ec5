// The site's base path must match where GitHub serves it, or no script or image would load.
import type { SiteUrl } from "../../content/text/links";
import { PlainError } from "../../model/build/problems";
import type { Repository } from "./repository";

export interface PagesUrl {
  /** Absent when the owner set no URL and the repository is not on GitHub. */
  site?: SiteUrl;
  /** A custom domain, which GitHub reads from the branch's CNAME file. */
  domain?: string;
}

export function pagesUrlOf({ github }: Repository, wanted: SiteUrl | undefined): PagesUrl {
  if (!github) return { site: wanted };
  const host = `${github.owner.toLowerCase()}.github.io`;
  const base = github.name.toLowerCase() === host ? "" : `/${github.name}`;
  const standard = { url: `https://${host}${base}/`, base };
  if (!wanted) return { site: standard };

  const { hostname } = new URL(wanted.url);
  const isCustom = !/\.(github\.io|(workers|pages)\.dev|netlify\.app)$/.test(hostname);
  if (isCustom && wanted.base === "") return { site: wanted, domain: hostname };
  // A project site is also served under the custom domain of the account's user site.
  if (wanted.base === base && (isCustom || hostname === host)) return { site: wanted };
  throw new PlainError(
    `GitHub serves this repository at ${standard.url}, but the site's URL is ${wanted.url}. Correct "url" in hompy.yaml, or pass --url ${standard.url}`,
  );
}
