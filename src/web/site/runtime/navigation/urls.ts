import { inEdition } from "../../../../model/i18n/languages";
import { canonicalPath, withBase } from "../../../../model/pages/routes";
import type { Shell } from "../../../../model/site/shell";

/** Adds the base and language prefix to a site path. Any other URL is returned unchanged. */
export function urlOf(shell: Shell, path: string): string {
  return withBase(shell.base, inEdition(shell.prefix, path));
}

export function pathInUrl({ base, prefix = "" }: Shell, url = location.href): string {
  return canonicalPath(new URL(url).pathname.slice((base + prefix).length));
}
