// The two Firestore REST calls that the counter needs, so that visitors need not load the SDK.
import { REQUEST_TIMEOUT_MS } from "../../../../../model/constants";
import type { FirestoreCounter } from "../../../../../model/site/site";

export interface Value {
  stringValue?: string;
  integerValue?: string;
  doubleValue?: number;
}

export interface Snapshot {
  found?: { fields?: Partial<Record<string, Value>>; updateTime: string };
  /** Firestore's clock. */
  readTime: string;
}

export interface Write {
  set: Record<string, Value>;
  increment?: string[];
  /** A precondition: Firestore rejects the write unless the document matches. */
  onlyIf?: { updateTime: string } | { exists: false };
}

interface WriteResult {
  updateTime: string;
  /** The incremented fields' new values. */
  transformResults?: Value[];
}

const MAX_EXPLANATION_LENGTH = 400;
const NO_DATABASE =
  "Check projectId. Hompy counts in the database named (default), and in no other.";

export class StatusError extends Error {
  constructor(
    readonly status: number,
    explanations: string[],
  ) {
    super([`Firestore answered ${status}.`, ...explanations].filter(Boolean).join(" "));
  }
}

/** Firestore's error message. `batchGet` streams its response, so its error comes in an array. */
async function explanationIn(response: Response): Promise<string> {
  const [failure] = [await response.json().catch(() => undefined)].flat();
  const message: unknown = failure?.error?.message;
  return typeof message === "string" ? message.slice(0, MAX_EXPLANATION_LENGTH).trim() : "";
}

export function counterDocument(
  { projectId, apiKey, endpoint }: FirestoreCounter,
  timeoutMs: number = REQUEST_TIMEOUT_MS,
) {
  const documents = `projects/${projectId}/databases/(default)/documents`;
  const name = `${documents}/visitors/counter`;
  const key = apiKey ? `?key=${encodeURIComponent(apiKey)}` : "";

  async function call<Result>(method: string, body: object): Promise<Result> {
    // Sent as plain text, as Google's own client does, so that the browser needs no preflight.
    const response = await fetch(`${endpoint}/v1/${documents}:${method}${key}`, {
      method: "POST",
      body: JSON.stringify(body),
      credentials: "omit",
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (response.ok) return response.json();
    // `batchGet` succeeds for a missing document, so a 404 means a missing database.
    const advice = method === "batchGet" && response.status === 404 ? NO_DATABASE : "";
    throw new StatusError(response.status, [await explanationIn(response), advice]);
  }

  return {
    async read(): Promise<Snapshot> {
      const [snapshot] = await call<Snapshot[]>("batchGet", { documents: [name] });
      if (!snapshot?.readTime) throw new Error("Firestore's answer holds no document");
      return snapshot;
    },
    async write({ set, increment = [], onlyIf }: Write): Promise<WriteResult> {
      const write = {
        update: { name, fields: set },
        // Without the mask, every other field would be wiped.
        updateMask: { fieldPaths: Object.keys(set) },
        updateTransforms: increment.map((fieldPath) => ({
          fieldPath,
          increment: { integerValue: "1" },
        })),
        currentDocument: onlyIf,
      };
      const result = await call<{ writeResults: [WriteResult] }>("commit", { writes: [write] });
      return result.writeResults[0];
    },
  };
}
