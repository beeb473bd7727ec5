// The owner's API, as the owner's page and `--remote` call it.

import { PlainError } from "../build/problems";
import { REQUEST_TIMEOUT_MS } from "../constants";
import type { StoredEntry } from "../guestbook/guestbook";
import { FORMAT_HEADER, OWNER_API, OWNER_ROUTES, type OwnerRoute, type OwnerTools } from "./owner";

/** A browser takes no more than 64 kB in requests that may outlive their page. */
const MAX_KEEPALIVE_LENGTH = 16_000;

/** The site answered, but not with what was asked for. */
export class OwnerRefusal extends PlainError {
  constructor(
    readonly response: Response,
    /** Absent when the answer is not from an owner's API. */
    readonly reason: string | undefined,
  ) {
    super(reason ?? `status ${response.status}`);
  }
}

export type OwnerCall = <Answer>(route: OwnerRoute, input?: object) => Promise<Answer>;

/** `site` has no closing slash. A redirect is never followed, since the key would go with it. */
export function ownerCaller(site: string, key: string): OwnerCall {
  return async (route, input = {}) => {
    const [method, path] = OWNER_ROUTES[route];
    const given = Object.entries(input).filter(([, value]) => value !== undefined);
    const query = method === "GET" && given.length > 0 ? `?${new URLSearchParams(given)}` : "";
    const body = method === "POST" ? JSON.stringify(input) : undefined;
    const response = await fetch(site + OWNER_API + path + query, {
      method,
      body,
      headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json" },
      redirect: "manual",
      keepalive: body !== undefined && body.length < MAX_KEEPALIVE_LENGTH,
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    const answer = response.headers.has(FORMAT_HEADER) ? await response.json() : undefined;
    if (!response.ok || !answer) throw new OwnerRefusal(response, answer?.error);
    return answer;
  };
}

interface EntryPage {
  entries: StoredEntry[];
  next?: string | null;
}

export function remoteTools(call: OwnerCall): OwnerTools {
  const change = async (route: OwnerRoute, input: object) =>
    (await call<EntryPage>(route, input)).entries;
  return {
    report: (days) => call("report", { days }),
    setCounts: ({ total, today }) => call("setCounts", { total, today }),
    async entries(isWaitingOnly) {
      const newestFirst: StoredEntry[] = [];
      const status = isWaitingOnly ? "waiting" : undefined;
      let cursor: string | undefined;
      do {
        const { entries, next } = await call<EntryPage>("entries", { status, cursor });
        newestFirst.push(...entries);
        cursor = next ?? undefined;
      } while (cursor);
      return newestFirst.reverse();
    },
    approve: (ids) => change("approve", { ids }),
    reply: (ids, text) => change("reply", { ids, text }),
    delete: (ids, skipsMissing) => change("delete", { ids, skipsMissing }),
  };
}
