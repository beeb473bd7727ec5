// The parts of the Workers runtime that Hompy uses. The official types conflict with the DOM's.
import type { SqlValue } from "../api/sql";

export interface Fetcher {
  fetch(request: Request): Promise<Response>;
}

export interface Environment {
  ASSETS: Fetcher;
  DATA: { getByName(name: string): Fetcher };
  HOMPY_OWNER_KEY?: string;
  HOMPY_NOTIFY_URL?: string;
  HOMPY_VISITS_PER_MINUTE?: string;
}

export interface ObjectStorage {
  sql: { exec(sql: string, ...values: SqlValue[]): { toArray(): Record<string, SqlValue>[] } };
  transactionSync<Result>(work: () => Result): Result;
}

export interface CloudflareRequest extends Request {
  cf?: { city?: string; country?: string };
}

/** A variable that is set but blank counts as unset, as on Node. */
export const nonBlank = (variable: string | undefined) => variable?.trim() || undefined;

export function log(message: string): void {
  // biome-ignore lint/suspicious/noConsole: It is a Worker's only log.
  console.error(message);
}
