import type { Context } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import { keyProblem } from "../../model/owner/ownerKey";
import { rateLimitKey } from "../guards/address";
import { isCrossSite } from "../guards/ownPages";
import { MINUTE_MS, rateLimit } from "../guards/rateLimit";
import { type ApiOptions, refuse } from "../http";

export const MAX_GUESSES = 10;
const GUESS_WINDOW_MS = 15 * MINUTE_MS;

const refuseKey = (error: string) => refuse(401, error, { "WWW-Authenticate": "Bearer" });

/** Returns a check that resolves to an error response unless the request has the owner's key. */
export function ownerGuard(key: string, options: ApiOptions) {
  // `hompy start` exits on a weak key, but a Worker cannot refuse to start, so check here too.
  const problem = keyProblem(key);
  // Per IP address only: a per-network limit would let a neighbour lock the owner out.
  const guesses = rateLimit(MAX_GUESSES, GUESS_WINDOW_MS);

  return async (context: Context): Promise<Response | undefined> => {
    const { req } = context;
    if (problem) return refuse(503, problem);
    if (isCrossSite((name) => req.header(name), options.publicUrl)) {
      return refuse(403, "Only this site's own pages may ask.");
    }
    // A missing token is not a guess, so an <img> on some page cannot use up the owner's attempts.
    const [, guess] = /^Bearer +(\S.*)$/i.exec(req.header("authorization") ?? "") ?? [];
    if (!guess) return refuseKey("Send the owner's key as a bearer token.");
    const isRight = await timingSafeEqual(key, guess);
    // Over the limit, the right key gets the same response as a wrong one.
    const limitKey = rateLimitKey(options.visitorOf(context).address);
    const wait = guesses.take(limitKey);
    if (wait !== undefined) {
      const error = `Too many wrong keys from this address. Try again in ${Math.ceil(wait / 60)} min.`;
      return refuse(429, error, { "Retry-After": `${wait}` });
    }
    if (!isRight) return refuseKey("The key is wrong.");
    guesses.refund(limitKey);
    return undefined;
  };
}
