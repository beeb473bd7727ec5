/** The site was rebuilt since this page loaded: data URLs hold a hash, and old ones are removed. */
export class GoneError extends Error {}

export async function fetchData<Data>(url: string, signal?: AbortSignal): Promise<Data> {
  const response = await fetch(url, { signal });
  // For a missing file, object stores answer 403, and some hosts answer 200 with HTML.
  const isHtml = response.ok && response.headers.get("content-type")?.includes("html");
  if (isHtml || [403, 404, 410].includes(response.status)) throw new GoneError();
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.json();
}
