import { inEdition } from "../../../../model/i18n/languages";
import { canonicalPath, withBase } from "../../../../model/pages/routes";
import type { Shell } from "../../../../model/site/shell";

/** Where one of the site's pages or files is served. Any other address stays as it is. */
export function urlOf(shell: Shell, path: string): string {
  return withBase(shell.base, inEdition(shell.prefix, path));
}

export function pathInUrl({ base, prefix = "" }: Shell, address = location.href): string {
  return canonicalPath(new URL(address).pathname.slice((base + prefix).length));
}
