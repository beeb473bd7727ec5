import type { IncomingHttpHeaders } from "node:http";
import { parseIp } from "../../api/guards/address";

export const isLoopback = (address: string | undefined) => parseIp(address)?.range() === "loopback";

/** Any other host name may be an attacker's that resolves to this machine (DNS rebinding). */
export const isLocalHost = (host = "") => /^localhost(:\d+)?$/i.test(host) || isLoopback(host);

/** A proxy or a tunnel on this machine connects from loopback, and may rewrite the Host. */
const FORWARDING_HEADER =
  /^(via|cdn-loop|x-original-.+|(cf|tailscale|ngrok)-.+)$|forwarded|(real|client)-?ip/;

interface PreviewRequest {
  /** The host name that the server was asked to bind, and the IP address that it bound. */
  bind: { host: string; address: string | undefined };
  peer: string | undefined;
  headers: IncomingHttpHeaders;
}

/** Classifies a request to the dev server. Only the owner may see drafts. */
export function audienceOf({ bind, peer, headers }: PreviewRequest): "owner" | "guest" | "refused" {
  const { host = "" } = headers;
  if (!isLocalHost(host)) {
    const isBoundName = host.replace(/:\d+$/, "").toLowerCase() === bind.host.toLowerCase();
    return isLoopback(bind.address) && !isBoundName ? "refused" : "guest";
  }
  const isForwarded = Object.keys(headers).some((name) => FORWARDING_HEADER.test(name));
  return isLoopback(peer) && !isForwarded ? "owner" : "guest";
}

/** Stricter than `isCrossSite`: another port is another origin, and the browser must say so. */
export function isSameOrigin({
  host,
  origin,
  "sec-fetch-site": site,
}: IncomingHttpHeaders): boolean {
  return site === "same-origin" && (origin === undefined || origin === `http://${host}`);
}
