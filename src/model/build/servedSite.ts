import { programUrl } from "../desktop/desktop";
import { projectFilesOf } from "../desktop/desktopPages";
import { inEdition } from "../i18n/languages";
import { pagesOf } from "../pages/pages";
import { canonicalPath } from "../pages/routes";
import { projectsOf } from "../projects/projectPages";
import type { Project, Site } from "../site/site";
import type { InsightNames } from "../visits/insights";

/** What the API knows of a site, on either host. */
export interface ServedSite extends Pick<Site, "url" | "base" | "counter" | "features"> {
  insights?: InsightNames;
}

/** A project is opened by its page, by its file on the desktop, or by one of its links. */
function projectAddresses(site: Site, first: Site): InsightNames["projects"] {
  const files = site.desktop ? projectFilesOf(site) : [];
  const originals = projectsOf(first);
  return projectsOf(site).flatMap((project) => {
    // Under its name in the first language, so that it has one count.
    const isOriginal = ({ id, links }: Project) =>
      id ? id === project.id : links[0] && links[0].url === project.links[0]?.url;
    const { title } = (site !== first && originals.find(isOriginal)) || project;
    const file = files.find((one) => one.project === project);
    const addresses = [
      project.path,
      file && programUrl("viewer", file.path),
      ...project.links.map(({ url }) => url),
    ];
    return addresses.flatMap((one): [string, string][] =>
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
    projects: sites.flatMap((site) => projectAddresses(site, first)),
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
