import { decodePath } from "../../../model/pages/routes";
import { pairsOf } from "../../syntax/tree";
import type { Form } from "./form";

/** What must follow a page when it moves: its URL, the redirects to it, and the news that link to it. */
export function referrersOf(settings: Form, path: string) {
  const isPage = (target: unknown) =>
    typeof target === "string" && decodePath(target) === decodePath(path);
  const leading = pairsOf(settings.at(["redirects"]).tree).filter(({ tree }) => isPage(tree));
  const news = settings.indexes(["news"]).map((index) => ["news", index, "url"]);
  return {
    urls: [decodePath(path), ...leading.map(({ key }) => key)],
    links: news.filter((link) => isPage(settings.text(link))),
  };
}

/** Repeating this with the same referrers, as each keystroke does, leaves one redirect for each URL. */
export function redirectAll(
  settings: Form,
  { urls, links }: ReturnType<typeof referrersOf>,
  path: string,
): void {
  const target = decodePath(path);
  for (const link of links) settings.write(link, target);
  for (const url of urls) {
    if (url === target) settings.remove(["redirects"], url);
    else settings.write(["redirects", url], target);
  }
}
