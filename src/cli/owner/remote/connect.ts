import { InvalidArgumentError } from "commander";
import { toLink } from "../../../content/text/links";
import { codeOf, messageOf, PlainError } from "../../../model/build/problems";
import { OWNER_PAGE } from "../../../model/owner/owner";
import { OwnerApiError, type OwnerCall, ownerCaller } from "../../../model/owner/ownerClient";
import { isHeaderSafe } from "../../../model/owner/ownerKey";
import { isLocalHost } from "../../../server/guards/ownMachine";
import { readEnv } from "../../environment";

/** The site did not confirm the request, so the change may or may not have been made. */
export class NoResponse extends PlainError {}

/** Returns the site's URL without a trailing slash. Also accepts the URL of the owner's page. */
export function parseSiteUrl(text: string): string {
  const trimmed = text.trim();
  const isBareLoopback = /^(localhost|127\.0\.0\.1)(:\d+)?(\/|$)/.test(trimmed);
  const url = URL.parse(isBareLoopback ? `http://${trimmed}` : (toLink(trimmed) ?? ""));
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InvalidArgumentError("--remote is your site's address, such as https://example.com.");
  }
  if (url.protocol === "http:" && !isLocalHost(url.hostname)) {
    throw new InvalidArgumentError(
      `The key is not sent over plain HTTP, where others could read it. Use https://${url.host}.`,
    );
  }
  return url.origin + url.pathname.replace(new RegExp(`(${OWNER_PAGE})?/*$`), "");
}

function explain(error: unknown, site: string): PlainError {
  if (!(error instanceof OwnerApiError)) {
    const { cause = error } = error instanceof Error ? error : {};
    return new NoResponse(`${site} did not answer (${messageOf(cause) || codeOf(cause)}).`);
  }
  const { status, headers } = error.response;
  if (error.reason)
    return new PlainError(status === 409 ? error.reason : `${site}: ${error.reason}`);
  const target = URL.parse(headers.get("location") ?? "", site);
  if (headers.has("location") && target) {
    return new PlainError(
      `${site} redirects to ${target.origin}, and the key is not sent on. Name the site's own address.`,
    );
  }
  if (status === 429 || status >= 500) return new NoResponse(`${site} answered ${status}.`);
  return new PlainError(
    `${site} has no owner's API (it answered ${status}). Name the site, not one of its pages, and see that HOMPY_OWNER_KEY is set on its host.`,
  );
}

export interface Remote {
  site: string;
  call: OwnerCall;
}

export function connect(url: string): Remote {
  const site = parseSiteUrl(url);
  const key = readEnv("HOMPY_OWNER_KEY");
  if (!key) throw new InvalidArgumentError("--remote needs the site's key in HOMPY_OWNER_KEY.");
  // Otherwise fetch would reject the header with a message that quotes the key.
  if (!isHeaderSafe(key)) {
    throw new InvalidArgumentError("HOMPY_OWNER_KEY has a character that is not printable ASCII.");
  }
  const call = ownerCaller(site, key);
  return {
    site,
    call: <Answer>(...request: Parameters<OwnerCall>) =>
      call<Answer>(...request).catch((error: unknown) => Promise.reject(explain(error, site))),
  };
}
