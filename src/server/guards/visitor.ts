import { type IpAddress, type IpRange, isInRanges, parseIp } from "../../api/guards/address";
import type { GetHeader } from "../../api/guards/ownPages";
import type { Visitor } from "../../api/visitor";
import type { Cdn } from "./cdns";

/** The proxies whose forwarding headers are trusted. A CDN with no ranges trusts any peer. */
export interface ProxyTrust {
  ranges: IpRange[];
  cdn?: Cdn;
}

/** No real chain of trusted proxies is longer. */
const MAX_HOPS = 16;
const FORWARDING_HEADERS = ["x-forwarded-for", "x-real-ip", "forwarded", "cf-connecting-ip"];
const UNTRUSTED_WARNING =
  "A request came with forwarding headers from a proxy that is not trusted, so they are ignored. If Hompy is behind a proxy, set HOMPY_TRUST_PROXY: until then, all its visitors share one limit and one place.";

/** Each proxy appends its peer's address. Hops left of the first untrusted one may be forged. */
function rightmostUntrusted(hops: string, ranges: IpRange[]): IpAddress | undefined {
  let address: IpAddress | undefined;
  for (const hop of hops.split(",").slice(-MAX_HOPS).reverse()) {
    address = parseIp(hop);
    if (!address || !isInRanges(address, ranges)) break;
  }
  return address;
}

export function visitorReader({ ranges, cdn }: ProxyTrust, log: (message: string) => void) {
  let hasWarned = false;
  return (peerText: string | undefined, header: GetHeader): Visitor => {
    const peer = parseIp(peerText);
    const isForwarded = FORWARDING_HEADERS.some((name) => header(name) !== undefined);
    const isTrusted = ranges.length > 0 ? peer && isInRanges(peer, ranges) : cdn !== undefined;
    if (!isTrusted) {
      if (isForwarded && !hasWarned) log(UNTRUSTED_WARNING);
      hasWarned ||= isForwarded;
      return { address: peer, isForwarded };
    }
    const hops = cdn?.address(header) ?? header("x-forwarded-for") ?? header("x-real-ip");
    return {
      address: hops === undefined ? peer : rightmostUntrusted(hops, ranges),
      isForwarded: isForwarded || hops !== undefined,
      cdnPlace: cdn && { city: cdn.city(header), countryCode: header(cdn.countryCode) },
    };
  };
}
