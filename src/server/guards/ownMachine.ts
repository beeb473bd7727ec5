import { parseAddress } from "../../api/guards/address";
import type { HeaderOf } from "../../api/guards/ownPages";

export const isLoopback = (address: string | undefined) =>
  parseAddress(address)?.range() === "loopback";

/** Any other name may be a stranger's, pointed at this machine (DNS rebinding). */
export const isLocalHost = (host = "") => /^localhost(:\d+)?$/i.test(host) || isLoopback(host);

/** Unlike the visitors' API, this asks for proof: a request with no Origin is refused. */
export function isFromOwnPage(header: HeaderOf): boolean {
  const site = header("sec-fetch-site") ?? "same-origin";
  return site === "same-origin" && header("origin") === `http://${header("host")}`;
}
