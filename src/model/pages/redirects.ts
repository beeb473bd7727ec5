/**
 * Sites that answer a request for a file with a redirect, and the hosts that it leads to. A page's
 * policy must admit every step. A key also stands for its subdomains.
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

/** The other sites that an address is known to redirect to. */
export function knownRedirectsOf({ hostname }: URL): string[] {
  return Object.entries(FILE_HOSTS)
    .filter(([site]) => `.${hostname}`.endsWith(`.${site}`))
    .flatMap(([, hosts]) => hosts)
    .filter((host) => host !== hostname)
    .map((host) => `https://${host}`);
}

/** Every origin that a picture or song at this address may come from, its own first. */
export function originsServing(url: URL): string[] {
  // Many sites redirect between example.com and www.example.com.
  const [, www, domain] = /^(www\.)?([^.]+\.[a-z][^.]*|(?<=www\.).+)$/.exec(url.host) ?? [];
  const twin = domain ? [`${url.protocol}//${www ? "" : "www."}${domain}`] : [];
  return [url.origin, ...twin, ...knownRedirectsOf(url)];
}
