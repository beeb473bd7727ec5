// Where each link and picture of a README leads in a write-up.
import { posix } from "node:path";
import { isVideo } from "../../content/embeds/embeds";
import { IMAGE_DATA_URL } from "../../content/media/media";
import { encodePath } from "../../model/pages/routes";
import { GONE, type Link, type Masked, replaceLinks, writeLink } from "./markup";
import type { Copies } from "./media";
import { isBadge } from "./pictureRoles";
import { filesUrlOf, ownFileAt } from "./remote";
import { NotFoundError } from "./repository";

/** Resolves the relative URLs of a clone that has no web page. It is never written. */
export const NO_PAGE = "https://clone.invalid/owner/name";

/** `own` is the repository's URL, and `path` is the README's in it. */
export function readmeLinks(own: string, path: string, { mask, unmask }: Masked) {
  const root = filesUrlOf(own);
  const isOnWeb = (url: URL) => !NO_PAGE.startsWith(`${url.origin}/`);
  function resolve(written = ""): URL | undefined {
    const url = unmask(written).replace(/^\/(?!\/)/, root);
    return url && URL.canParse(url, root) ? new URL(url, root + encodePath(path)) : undefined;
  }
  const isLeftOut = (link: Link, url: URL) =>
    url.hash === "#gh-dark-mode-only" ||
    (link.isMedia && isBadge(url, link.text, ownFileAt(url, own) !== undefined));

  /** The pictures, the videos and their posters, each with the link that it is in. */
  function mediaIn(markdown: string, linkedTo = "") {
    const found: { url: URL; link: Link; linkedTo: string }[] = [];
    replaceLinks(markdown, (link) => {
      const [url, poster] = [resolve(link.url), resolve(link.attributes.poster)];
      if (url && isLeftOut(link, url)) return "";
      if (poster) found.push({ url: poster, link, linkedTo });
      if (url && (link.isMedia || isVideo(url.pathname))) found.push({ url, link, linkedTo });
      if (!link.isMedia) found.push(...mediaIn(link.text, link.url));
      return "";
    });
    return found;
  }

  function rewrite(markdown: string, copies: Copies, outer?: URL): string {
    return replaceLinks(markdown, (link) => {
      if (link.isMedia && IMAGE_DATA_URL.test(link.url)) return mask(writeLink(link));
      const url = resolve(link.url);
      if (url && isLeftOut(link, url)) return GONE;
      const copy = url && copies.files.get(url.href)?.name;
      const isAsWritten = URL.canParse(link.url) || link.url.startsWith("#");
      const target = isAsWritten ? link.url : url && isOnWeb(url) && url.href;
      if (!link.isMedia) {
        const text = rewrite(link.text, copies, url);
        if (text.includes(GONE) && !text.replace(/\uFDD0|<[^<>]*>|&nbsp;/g, "").trim()) return GONE;
        const to = copy ?? target;
        return to ? writeLink({ ...link, url: to, text }) : text;
      }
      const poster = copies.files.get(resolve(link.attributes.poster)?.href ?? "")?.name ?? "";
      const attributes = { ...link.attributes, poster };
      if (copy) return mask(writeLink({ ...link, url: copy, attributes }));
      if (!url || (!isAsWritten && copies.failures.get(url.href) instanceof NotFoundError))
        return GONE;
      // Left as a picture, it would make each visitor contact that host. Links cannot nest.
      const shown = outer ?? url;
      const text =
        link.text.trim() || (isOnWeb(shown) && (posix.basename(shown.pathname) || shown.host));
      if (!text) return GONE;
      return outer || !target ? text : writeLink({ ...link, isMedia: false, url: target, text });
    });
  }
  return { mediaIn, rewrite };
}
