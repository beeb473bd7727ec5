import { messageOf } from "../model/build/problems";
import { rateLimit } from "./guards/rateLimit";
import { refuse } from "./http";
import { Outage } from "./sql";

/** A repeated error is logged only once per this interval. */
const REPEAT_MS = 60_000;

export function failureHandler(log: (message: string) => void) {
  const repeats = rateLimit(1, REPEAT_MS);
  function logOnce(text: string): void {
    // Key on the message and the top stack frame. Deeper frames differ between requests.
    const key = text.split("\n    at ", 2).join();
    if (repeats.take(key) === undefined) log(`A request failed: ${text}`);
  }
  return (error: unknown): Response => {
    if (error instanceof Outage) {
      logOnce(error.message);
      return refuse(503, "The database is unavailable.");
    }
    logOnce((error instanceof Error && error.stack) || messageOf(error));
    return refuse(500, "The server failed. Its log says why.");
  };
}
