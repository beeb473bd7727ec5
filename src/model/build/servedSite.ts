import { programUrl } from "../desktop/desktop";
import { projectFilesOf } from "../desktop/desktopPages";
import { inEdition } from "../i18n/languages";
import { pagesOf } from "../pages/pages";
import { canonicalPath } from "../pages/routes";
import { projectsOf } from "../projects/projectPages";
import type { Project, Site } from "../site/site";
import type { InsightNames } from "../visits/insights";

/** The site data that the API needs, on Node or Cloudflare. */
export interface ServedSite extends Pick<Site, "url" | "base" | "counter" | "features"> {
  insights?: InsightNames;
}

/** The URLs that count as opening a project: its page, its desktop file and its links. */
function projectUrls(site: Site, first: Site): InsightNames["projects"] {
  const files = site.desktop ? projectFilesOf(site) : [];
  const originals = projectsOf(first);
  return projectsOf(site).flatMap((project) => {
    // Use the first language's title, so that all editions add to one count.
    const isOriginal = ({ id, links }: Project) =>
      id ? id === project.id : links[0] && links[0].url === project.links[0]?.url;
    const { title } = (site !== first && originals.find(isOriginal)) || project;
    const file = files.find((one) => one.project === project);
    const urls = [
      project.path,
      file && programUrl("viewer", file.path),
      project.app && programUrl("run", project.app.id),
      project.app?.src,
      ...project.links.map(({ url }) => url),
    ];
    return urls.flatMap((one): [string, string][] =>
      one ? [[inEdition(site.prefix, one), title]] : [],
    );
  });
}

function insightNamesOf(first: Site, translations: Site[]): InsightNames {
  const sites = [first, ...translations];
  return {
    pages: sites.flatMap((site) =>
      pagesOf(site).map(({ path }) => canonicalPath(inEdition(site.prefix, path))),
    ),
    projects: sites.flatMap((site) => projectUrls(site, first)),
  };
}

export function servedSiteOf(site: Site, translations: Site[]): ServedSite {
  const { url, base, counter, features } = site;
  return {
    url,
    base,
    counter,
    features,
    insights: site.insights && insightNamesOf(site, translations),
  };
}
