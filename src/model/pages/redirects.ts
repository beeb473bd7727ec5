/**
 * File hosts that redirect, and the hosts that they redirect to. The CSP must allow every hop.
 * A key also matches its subdomains.
 */
const FILE_HOSTS: Record<string, string[]> = {
  "github.com": ["*.githubusercontent.com", "github-production-user-asset-6210df.s3.amazonaws.com"],
  "gravatar.com": ["*.gravatar.com", "*.wp.com"],
  "dropbox.com": ["*.dropboxusercontent.com"],
  "drive.google.com": ["drive.usercontent.google.com", "*.googleusercontent.com"],
  "graph.facebook.com": ["*.fbcdn.net", "*.fbsbx.com"],
  "archive.org": ["*.archive.org"],
  "commons.wikimedia.org": ["upload.wikimedia.org"],
  "wikipedia.org": ["upload.wikimedia.org"],
  "imgur.com": ["i.imgur.com"],
  "unsplash.com": ["images.unsplash.com"],
  "picsum.photos": ["*.picsum.photos"],
};

/** The other origins that a URL is known to redirect to. */
export function knownRedirectsOf({ hostname }: URL): string[] {
  return Object.entries(FILE_HOSTS)
    .filter(([site]) => `.${hostname}`.endsWith(`.${site}`))
    .flatMap(([, hosts]) => hosts)
    .filter((host) => host !== hostname)
    .map((host) => `https://${host}`);
}

/** Every origin that may serve the image or song at this URL, the URL's own first. */
export function originsServing(url: URL): string[] {
  // Many sites redirect between example.com and www.example.com.
  const [, www, domain] = /^(www\.)?([^.]+\.[a-z][^.]*|(?<=www\.).+)$/.exec(url.host) ?? [];
  const twin = domain ? [`${url.protocol}//${www ? "" : "www."}${domain}`] : [];
  return [url.origin, ...twin, ...knownRedirectsOf(url)];
}
