import { REQUEST_TIMEOUT_MS } from "../../../../model/constants";
import { isVisits, VisitRejectedError, type Visits } from "../../../../model/visits/visits";
import type { VisitSource } from "./requestVisits";

export function serverSource(url: string): VisitSource {
  async function send(method: "GET" | "POST"): Promise<Visits> {
    const response = await fetch(url, { method, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
    // A rate-limited visit is not counted, but the visitor still sees the counts.
    if (response.status === 429 && method === "POST") return send("GET");
    if (!response.ok) {
      throw new (response.status === 503 ? VisitRejectedError : Error)(`status ${response.status}`);
    }
    const body: unknown = await response.json();
    if (!isVisits(body)) throw new Error("the answer holds no counts");
    return body;
  }
  return { count: () => send("POST"), read: () => send("GET") };
}
