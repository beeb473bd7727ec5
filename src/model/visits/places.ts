// Geolocation through an ipapi.co-compatible service, shared by the server and the browser.

export const DEFAULT_GEO_URL = "https://ipapi.co/";
const MAX_NAME_LENGTH = 40;
/** Input is truncated to this first, to bound the work. It allows for surrounding whitespace. */
const MAX_READ_LENGTH = 400;

/** Has a fixed message that is safe to log. The service's own errors may contain an IP address. */
export class LookUpError extends Error {}

/** With no IP address, the service looks up the caller's. */
export function lookUpUrl(service: string, address?: string): URL {
  const url = new URL(service);
  url.pathname = `${url.pathname.replace(/\/$/, "")}${address ? `/${address}` : ""}/json/`;
  return url;
}

/** One short line, without control characters or direction overrides. */
export function sanitizePlaceName(name: unknown): string {
  if (typeof name !== "string") return "";
  const line = name
    .slice(0, MAX_READ_LENGTH)
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ")
    .trim();
  return [...line].slice(0, MAX_NAME_LENGTH).join("").trim();
}

/** "city, country name" from the service's JSON, or the country where it knows no city. */
export function parsePlace(body: string): string {
  const result: Partial<Record<string, unknown>> = Object(JSON.parse(body));
  // For a reserved or invalid IP address, the service sends status 200 with an error body.
  if (result.error) throw new LookUpError("the service answered with an error");
  const [city, country] = [sanitizePlaceName(result.city), sanitizePlaceName(result.country_name)];
  if (!country) throw new LookUpError("the service named no country");
  return city ? `${city}, ${country}` : country;
}

function causeOf(error: unknown): string {
  if (error instanceof LookUpError) return error.message;
  if (error instanceof DOMException) return "the service did not answer in time";
  if (error instanceof TypeError) return "the service cannot be reached";
  return "the answer cannot be read";
}

export function lookUpFailure(error: unknown): string {
  return `Failed to get visitor location: ${causeOf(error)}.`;
}
