// A repository's URLs on the web.
import { decodePath } from "../../model/pages/routes";

/** A domain name: no IP address, no SSH alias, and no suffix of a private network. */
const PUBLIC_HOST =
  /^(?!.*\.(local|localhost|localdomain|lan|home|corp|internal|intranet|private|arpa|test|ts\.net)$)([a-z\d-]+\.)+[a-z]{2,}$/;
const RAW_URL = /^https?:\/\/raw\.github(?:usercontent)?\.com\/([^/]+\/[^/]+)\//i;
const FILE_URL = /^(.+?)(?:\/-)?\/(?:blob|raw|src)\/(?:refs\/(?:heads|tags)\/)?([^/]+)\/(.+)/;

/** The web page of a git remote, without credentials. Undefined for a path or a private host. */
export function webUrlOf(remote: string): string | undefined {
  const written = remote.replace(/^(?![\w+]+:\/\/)(?:[^/]*@)?([\w.-]+):\/?/, "ssh://$1/");
  if (!/^(https?|git|(git\+)?ssh):/i.test(written) || !URL.canParse(written)) return undefined;
  const { protocol, hostname, port, pathname } = new URL(written);
  // An SSH alias for a second account is usually "github.com-work".
  const host = hostname.toLowerCase().replace(/^(www\.|ssh\.)?(github\.com)(-[\w-]+)?$/, "$2");
  const path = pathname.replace(/(\.git)?\/*$/, "");
  // An "@" in the path ends a password that has a "/". A server's own folder is no web page.
  if (!PUBLIC_HOST.test(host) || !path || /@|^\/(home|srv|var|opt|root)\//.test(path))
    return undefined;
  return `https://${host}${port && protocol === "https:" ? `:${port}` : ""}${path}`;
}

/** The URL of the root folder on the default branch. */
export const filesUrlOf = (repository: string) =>
  `${repository}/${/\/\/(bitbucket|codeberg)\.org\//.test(repository) ? "src" : "blob"}/HEAD/`;

/** Splits the URL of a file in a repository, whether of its page or of its raw bytes. */
export function parseFileUrl({ origin, pathname }: URL) {
  const page = (origin + pathname).replace(RAW_URL, "https://github.com/$1/raw/");
  // The first two segments are the owner and the name, which may be "raw" or "src" too.
  const [, start = "", rest = ""] = /^https?:\/\/(?:www\.)?([^/]+\/[^/]+\/)(.*)/.exec(page) ?? [];
  const [, name, ref, path] = FILE_URL.exec(rest) ?? [];
  if (!name || !ref || !path) return undefined;
  const file = {
    repository: `https://${start}${name}`,
    ref: decodePath(ref),
    path: decodePath(path),
  };
  // "%2F" survives URL parsing, so ".." could appear only now.
  return /(^|[/\\])\.\.([/\\]|$)/.test(`${file.ref}/${file.path}`) ? undefined : file;
}

/** The file that a URL names, if it is in the repository at `own`. */
export function ownFileAt(url: URL, own: string) {
  const file = parseFileUrl(url);
  return file?.repository.toLowerCase() === own.toLowerCase() ? file : undefined;
}
