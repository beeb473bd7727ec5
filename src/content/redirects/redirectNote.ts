import { knownRedirectsOf } from "../../model/pages/redirects";

/** The build uses no network, so it cannot find out where a URL redirects. */
export function redirectNote(url: URL): string {
  const known = knownRedirectsOf(url).join(" and ");
  const admitted = known && `${url.hostname} may redirect to ${known}, which the pages admit. `;
  return `${admitted}A redirect to any other site is blocked, unless mediaOrigins in the settings names that site.`;
}
