/** The file is no longer there, so the site has been rebuilt since this page was loaded. */
export class GoneError extends Error {}

export async function fetchData<Data>(url: string, signal?: AbortSignal): Promise<Data> {
  const response = await fetch(url, { signal });
  // For a missing file, object stores answer 403, and some hosts answer with a page.
  const isPage = response.ok && response.headers.get("content-type")?.includes("html");
  if (isPage || [403, 404, 410].includes(response.status)) throw new GoneError();
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.json();
}
