import { type IpAddress, networkKey, rateLimitKey } from "./address";
import { rateLimit } from "./rateLimit";

/** A network's limit is this many times one visitor's. */
const VISITORS_PER_NETWORK = 4;

export interface RetryAfter {
  seconds: number;
  /** Whether the network's limit was hit, rather than the visitor's own. */
  isForNetwork: boolean;
}

export interface VisitorLimit {
  /** Counts one request, unless it is over a limit. */
  take(address: IpAddress | undefined): RetryAfter | undefined;
  /** Uncounts a request that stored nothing. */
  refund(address: IpAddress | undefined): void;
}

/** Limits each visitor and their network, since one customer can hold thousands of IPv6 /64s. */
export function visitorLimit(max: number, windowMs: number): VisitorLimit {
  const visitors = rateLimit(max, windowMs);
  const networks = rateLimit(max * VISITORS_PER_NETWORK, windowMs);
  return {
    take(address) {
      // Checked first, so one network cannot flood the LRU cache and evict other visitors' keys.
      const networkWait = networks.take(networkKey(address));
      if (networkWait !== undefined) return { seconds: networkWait, isForNetwork: true };
      const seconds = visitors.take(rateLimitKey(address));
      if (seconds === undefined) return undefined;
      networks.refund(networkKey(address));
      return { seconds, isForNetwork: false };
    },
    refund(address) {
      networks.refund(networkKey(address));
      visitors.refund(rateLimitKey(address));
    },
  };
}
