// The two calls of Firestore's REST API that the counter needs. They spare the visitor its SDK.
import { REQUEST_TIMEOUT_MS } from "../../../../../model/constants";
import type { FirestoreCounter } from "../../../../../model/site/site";

export interface Value {
  stringValue?: string;
  integerValue?: string;
  doubleValue?: number;
}

export interface Reading {
  found?: { fields?: Partial<Record<string, Value>>; updateTime: string };
  /** Firestore's clock. */
  readTime: string;
}

export interface Write {
  set: Record<string, Value>;
  increment?: string[];
  /** The write is refused unless the document is as this says. */
  onlyIf?: { updateTime: string } | { exists: false };
}

interface Written {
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

/** Google's own words. `batchGet` streams its answer, so its error comes in a list. */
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

  async function call<Answer>(method: string, body: object): Promise<Answer> {
    // Sent as plain text, as Google's own client does, so that the browser needs no preflight.
    const response = await fetch(`${endpoint}/v1/${documents}:${method}${key}`, {
      method: "POST",
      body: JSON.stringify(body),
      credentials: "omit",
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (response.ok) return response.json();
    // A missing document is no error to `batchGet`, so its 404 is about the database.
    const advice = method === "batchGet" && response.status === 404 ? NO_DATABASE : "";
    throw new StatusError(response.status, [await explanationIn(response), advice]);
  }

  return {
    async read(): Promise<Reading> {
      const [reading] = await call<Reading[]>("batchGet", { documents: [name] });
      if (!reading?.readTime) throw new Error("Firestore's answer holds no document");
      return reading;
    },
    async write({ set, increment = [], onlyIf }: Write): Promise<Written> {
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
      const answer = await call<{ writeResults: [Written] }>("commit", { writes: [write] });
      return answer.writeResults[0];
    },
  };
}
