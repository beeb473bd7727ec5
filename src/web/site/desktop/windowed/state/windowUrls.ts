import type { Program } from "../../../../../model/desktop/apps";
import { programsOf, programUrl } from "../../../../../model/desktop/desktop";
import { PATHS } from "../../../../../model/pages/routes";
import type { Shell } from "../../../../../model/site/shell";

export const pathOf = (url: string) => url.replace(/[?#].*/, "");

export function kindAt(url: string, { desktop }: Shell): Program | "portfolio" | undefined {
  const path = pathOf(url);
  if (`${path}/`.startsWith(`${PATHS.portfolio}/`)) return "portfolio";
  return desktop && programsOf(desktop).find((one) => programUrl(one) === path);
}

/** The file tree path in the fragment of an app's URL. */
export function fileAt(url = ""): string | undefined {
  const fragment = /#(.+)/.exec(url)?.[1];
  try {
    return fragment && decodeURI(fragment);
  } catch {
    return fragment;
  }
}
