import { DEFAULT_WORKER_NAME } from "../../model/build/cloudflare";
import { toTypedUrl } from "../text/links";
import { converted, group, matching, setting } from "./parts";

const NAME = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/;

function toDomain(written: string): string | undefined {
  const { hostname = "", pathname } = toTypedUrl(written) ?? {};
  const isOwn = /\.[a-z][a-z\d-]+$/.test(hostname) && !hostname.endsWith(".workers.dev");
  return isOwn && pathname === "/" ? hostname : undefined;
}

export const cloudflareSchema = group({
  name: setting(
    matching("up to 63 small letters, digits and hyphens, such as my-site", NAME).default(
      DEFAULT_WORKER_NAME,
    ),
    "The Worker's name. Your counts and guestbook are kept under it.",
    "worker",
  ),
  domain: setting(
    converted("a domain of your own, such as example.com", toDomain).optional(),
    "A domain in your Cloudflare account, to serve the site on.",
    "url",
    "host",
  ),
}).optional();
