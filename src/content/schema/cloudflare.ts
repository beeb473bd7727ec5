import { DEFAULT_WORKER_NAME } from "../../model/build/cloudflare";
import { toTypedUrl } from "../text/links";
import { converted, field, group, matching } from "./parts";

const NAME = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/;

function toDomain(written: string): string | undefined {
  const { hostname = "", pathname } = toTypedUrl(written) ?? {};
  const isOwn = /\.[a-z][a-z\d-]+$/.test(hostname) && !hostname.endsWith(".workers.dev");
  return isOwn && pathname === "/" ? hostname : undefined;
}

export const cloudflareSchema = group({
  name: field(
    matching("up to 63 small letters, digits and hyphens, such as my-site", NAME).default(
      DEFAULT_WORKER_NAME,
    ),
    ["Worker name", "The Worker's name. Your counts and guestbook are kept under it."],
    ["Worker 이름", "방문 수와 방명록이 이 이름으로 보관됩니다."],
    "worker",
  ),
  domain: field(
    converted("a domain of your own, such as example.com", toDomain).optional(),
    ["Domain", "A domain in your Cloudflare account, to serve the site on."],
    ["도메인", "사이트를 연결할, Cloudflare 계정의 도메인입니다."],
    "url",
    "host",
  ),
}).optional();
