import { PATHS } from "../../model/pages/routes";
import type { PreparedEdition } from "./edition";

function nearestOf(path: string, paths: Set<string>): string {
  if (paths.has(path)) return path;
  const parent = path.slice(0, path.lastIndexOf("/"));
  return parent ? nearestOf(parent, paths) : PATHS.portfolio;
}

/** For a page that some languages lack, records its nearest ancestor in each, for the switch. */
export function withCounterparts(editions: PreparedEdition[]): PreparedEdition[] {
  const known = editions.map(({ site, pages }) => ({
    language: site.language,
    paths: new Set(pages.map(({ path }) => path)),
  }));
  return editions.map((edition) => ({
    ...edition,
    pages: edition.pages.map((page) => {
      const lacking = known.filter(({ paths }) => !paths.has(page.path));
      const nearest = lacking.map(({ language, paths }) => [language, nearestOf(page.path, paths)]);
      return lacking.length > 0 ? { ...page, nearest: Object.fromEntries(nearest) } : page;
    }),
  }));
}
