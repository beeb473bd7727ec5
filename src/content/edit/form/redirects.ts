import { decodePath } from "../../../model/pages/routes";
import { pairsOf } from "../../syntax/tree";
import type { Form } from "./form";

/** The URLs that must follow a page when it moves: its own, and those that lead to it. */
export function urlsOfPage(settings: Form, path: string): string[] {
  const leading = pairsOf(settings.at(["redirects"]).tree).filter(
    ({ tree }) => typeof tree === "string" && decodePath(tree) === decodePath(path),
  );
  return [decodePath(path), ...leading.map(({ key }) => key)];
}

/** Repeating this with the same `urls`, as each keystroke does, leaves one redirect for each. */
export function redirectAll(settings: Form, urls: string[], path: string): void {
  const target = decodePath(path);
  for (const url of urls) {
    if (url === target) settings.remove(["redirects"], url);
    else settings.write(["redirects", url], target);
  }
}
