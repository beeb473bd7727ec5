// Every request to GitHub. Redirects are followed here, so that each host is checked.
import { toWebUrl } from "../../content/text/links";
import { codeOf, messageOf, PlainError } from "../../model/build/problems";
import { MAX_VIDEO_MEGABYTES } from "../../model/embeds/embed";
import { checkSize, NotFoundError, UnavailableError } from "./repository";

const GITHUB_API = "https://api.github.com";
/** An attachment redirects to one of the two S3 buckets. */
const GITHUB_HOST =
  /^((api\.)?github\.com|[\w-]+\.githubusercontent\.com|github-(cloud|production-user-asset-6210df)\.s3\.amazonaws\.com)$/;
const TIMEOUT_SECONDS = { api: 20, file: 120 };
const MAX_REDIRECTS = 5;

function settings() {
  // biome-ignore lint/style/noRestrictedGlobals: no caller can then skip the stand-in by mistake.
  const { HOMPY_GITHUB_URL, GITHUB_TOKEN } = process.env;
  const api = toWebUrl(HOMPY_GITHUB_URL?.trim() || GITHUB_API);
  const token = GITHUB_TOKEN?.trim();
  if (!api || api.username) throw new PlainError("HOMPY_GITHUB_URL is an http or https URL.");
  // The error of `fetch` would quote the token.
  if (/[^!-~]/.test(token ?? ""))
    throw new PlainError("GITHUB_TOKEN is not a token. Copy it again.");
  return { api, token };
}

export const apiUrl = (path: string) => new URL(settings().api.href.replace(/\/$/, "") + path);

/** Where a URL is requested, if at all. A stand-in takes the place of all of GitHub's hosts. */
export function allowedUrl(url: URL): URL | undefined {
  const { api } = settings();
  if (url.username || url.password || !/^https?:$/.test(url.protocol)) return undefined;
  const isStandIn = api.origin !== GITHUB_API;
  if (!GITHUB_HOST.test(url.host))
    return isStandIn && url.hostname === api.hostname ? url : undefined;
  return new URL((isStandIn ? api.origin : `https://${url.host}`) + url.pathname + url.search);
}

function failureOf({ status, headers }: Response, body: string): PlainError {
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  const wait = Number(headers.get("retry-after"));
  if (status === 429 || (status === 403 && (isSpent || wait || /rate limit/i.test(body)))) {
    const reset = isSpent && !wait && Number(headers.get("x-ratelimit-reset"));
    const seconds = reset || Date.now() / 1000 + (wait || 60);
    const minute = new Date(Math.ceil(seconds / 60) * 60_000);
    const time = minute.toLocaleTimeString("en-GB", { timeStyle: "short" });
    const hint = settings().token ? "" : " A token in GITHUB_TOKEN raises it.";
    return new UnavailableError(`GitHub's rate limit is reached, until ${time}.${hint}`);
  }
  if (status >= 500) return new UnavailableError(`GitHub answered with error ${status}.`);
  if (status === 404) return new NotFoundError("GitHub does not have it");
  return new PlainError(`GitHub answered with error ${status}`);
}

/** With `accept` it is an API request. Only those carry the token, and only to the API's origin. */
export async function request(start: URL, accept?: string) {
  const { api, token } = settings();
  const seconds = accept?.endsWith("github+json") ? TIMEOUT_SECONDS.api : TIMEOUT_SECONDS.file;
  const signal = AbortSignal.timeout(seconds * 1000);
  async function follow(target: URL, redirects: number) {
    const url = allowedUrl(target);
    if (!url || redirects > MAX_REDIRECTS) throw new PlainError(`it leads to ${target.host}`);
    const hasToken = accept && token && url.origin === api.origin;
    const headers = {
      "user-agent": "Hompy",
      ...(accept && { accept, "x-github-api-version": "2022-11-28" }),
      ...(hasToken && { authorization: `Bearer ${token}` }),
    };
    const response = await fetch(url, { headers, signal, redirect: "manual" });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      checkSize(
        Math.max(size, Number(response.headers.get("content-length"))),
        MAX_VIDEO_MEGABYTES,
      );
      chunks.push(chunk);
    }
    const [bytes, location] = [Buffer.concat(chunks), response.headers.get("location")];
    if (response.ok) return { bytes, headers: response.headers };
    if (location && response.status < 400) return follow(new URL(location, url), redirects + 1);
    if (hasToken && response.status === 401)
      throw new UnavailableError(
        "GitHub refuses the token in GITHUB_TOKEN. Renew it, or unset it.",
      );
    throw failureOf(response, bytes.subarray(0, 1000).toString());
  }
  return follow(start, 0).catch((error: unknown) => {
    if (error instanceof PlainError) throw error;
    const cause = (error instanceof Error && error.cause) || error;
    const why = signal.aborted ? `no answer in ${seconds} s` : (codeOf(cause) ?? messageOf(cause));
    throw new UnavailableError(`GitHub cannot be reached (${why}). Check your connection.`);
  });
}
