import type { Program } from "../../../../../model/desktop/apps";
import { programsOf, programUrl } from "../../../../../model/desktop/desktop";
import { PATHS } from "../../../../../model/pages/routes";
import type { Shell } from "../../../../../model/site/shell";

export const pathOf = (address: string) => address.replace(/[?#].*/, "");

/** The kind of window that shows an address. */
export function kindAt(address: string, { desktop }: Shell): Program | "portfolio" | undefined {
  const path = pathOf(address);
  if (`${path}/`.startsWith(`${PATHS.portfolio}/`)) return "portfolio";
  return programsOf(desktop?.apps).find((one) => programUrl(one) === path);
}

/** The path in the file tree that an app's address names. */
export function fileAt(address = ""): string | undefined {
  const fragment = /#(.+)/.exec(address)?.[1];
  try {
    return fragment && decodeURI(fragment);
  } catch {
    return fragment;
  }
}
