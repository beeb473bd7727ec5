// The third pass: resolves a document's links and images against the rest of the site.
import { slug as anchorOf } from "github-slugger";
import type { ListedFile, PublicFile } from "../../model/build/files";
import { canonicalPath, encodePath, tabPath } from "../../model/pages/routes";
import { RESERVED_IDS, slugOf } from "../../model/pages/slugs";
import type { Picture } from "../../model/site/picture";
import type { Document, DocumentNode, Element } from "../../model/text/document";
import { addPictureFile, decodedPath, findPicture, isPicture } from "../media/pictures";
import type { FileRule } from "../privacy/visibility";
import type { ReadingContext } from "../site/reading";
import { toLink } from "../text/links";
import { createFileFinder } from "./files";
import type { Reference } from "./html/sanitize";
import type { ParsedDocument } from "./parseDocument";
import { type DocumentSource, isMarkdown } from "./sources";
import { isTag, isWhitespace } from "./structure";
import { createTargets, type LinkTarget } from "./targets";

export interface Destinations {
  targets: LinkTarget[];
  publicFiles: PublicFile[];
  /** URL paths of the pages that are not documents, and of files such as the PDF. */
  pages: Set<string>;
  files: string[];
  /** The URL path of each tag's page, by tag slug. */
  tags: Map<string, string>;
  url?: string;
  whyFileWithheld: FileRule;
}

const HAS_SCHEME = /^([a-z][a-z\d+.-]*:|\/\/|www\.)/i;
const OLD_TAG_PAGE = /(?:^|\/)(?:tags?|categor(?:y|ies)|tagged)\/#?([^/]+?)(?:\/|\.html)?$/;
const OLD_LIST_PAGE = /^\/(blog|posts|tags|categories|archives?)(\.html)?$/;
const DIARY = tabPath("diary");
const withoutScheme = (url: string) =>
  url.replace(/^(https?:)?\/\/(www\.)?|\/+$/gi, "").toLowerCase();

function pathOnSite(sites: (string | undefined)[], url: string): string | undefined {
  const rest = url.replace(/^(https?:)?\/\/(www\.)?/i, "");
  const site = sites.find(
    (one) => one?.includes("//") && rest.toLowerCase().startsWith(`${withoutScheme(one)}/`),
  );
  return site && rest !== url ? rest.slice(withoutScheme(site).length) : undefined;
}

/** Engines generate anchors differently, so only letters and digits are compared. */
function similarAnchor(written: string, ids: Set<string>): string | undefined {
  const alphanumerics = (id: string) => id.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const wanted = alphanumerics(written);
  const alike = [...ids].filter((id) => wanted.startsWith(alphanumerics(id)));
  // "#done-tada" refers to the heading "Done :tada:", whose anchor is "done-".
  return alike.find((id) => alphanumerics(id) === wanted) ?? alike.find((id) => /.-$/.test(id));
}

export function createResolver(destinations: Destinations, shared: ReadingContext) {
  const { publicFiles, pages, files, tags, whyFileWithheld } = destinations;
  const targets = createTargets(destinations.targets);
  const documentNames = new Set(destinations.targets.map(({ source }) => source.file.name));
  const isDocument = (name: string) => isMarkdown(name) || documentNames.has(name);
  const findFile = createFileFinder(shared.listing);
  const published = new Map(publicFiles.map(({ path, file }) => [file.name, `/${path}`]));
  const served = new Set([...files, ...[...published.values()].map(canonicalPath)]);

  return (source: DocumentSource, parsed: ParsedDocument, reading: ReadingContext) => {
    const from = source.file.name;
    const warn = (line: number, message: string) =>
      reading.report({ severity: "warning", file: from, line, message });
    const localPath = (url: string) => pathOnSite([destinations.url, source.blog.url], url);

    /** A draft may use withheld files, since it appears only in the preview. */
    function isWithheld(file: ListedFile, line: number): boolean {
      const reason = !source.hiddenBy && whyFileWithheld(file.name);
      if (reason) warn(line, `"${file.name}" is not published (${reason}), so it is left out.`);
      return Boolean(reason);
    }

    function picture(
      written: string,
      alt: string,
      line: number,
      isWiki = false,
    ): Picture | undefined {
      const src = written.replace(/^!?\[\[(.*?) *(\|.*)?\]\]$/, "$1");
      const prefix = source.fields.text("mediaSubpath", "imgPath");
      const url = prefix && !HAS_SCHEME.test(src) ? `${prefix.replace(/\/$/, "")}/${src}` : src;
      const path = HAS_SCHEME.test(url) ? localPath(url) : url;
      const file = path && findFile(path, source, isWiki || src !== written);
      if (!file) return findPicture(url, alt, { file: from, line }, reading);
      return isWithheld(file, line)
        ? undefined
        : addPictureFile(file, alt, { file: from, line }, reading);
    }

    function fragmentOf({ url, line }: Reference, { ids }: ParsedDocument): string {
      const written = decodedPath(url.split("#").slice(1).at(-1) ?? "");
      // A heading whose id is reserved by the page, such as "root", got the suffix "-1".
      const moved = RESERVED_IDS.includes(anchorOf(written)) ? `${anchorOf(written)}-1` : "";
      const id =
        [written, anchorOf(written), moved].find((one) => ids.has(one)) ??
        (written ? similarAnchor(written, ids) : undefined);
      if (written && !id && !written.startsWith("^"))
        warn(line, `The link "${url}" names a heading that is not there.`);
      return id ? `#${encodeURI(id)}` : "";
    }

    function link(node: Element, reference: Reference, children: DocumentNode[]): DocumentNode[] {
      const { line, isWiki, isEmbed } = reference;
      const isAbsolute = !isWiki && HAS_SCHEME.test(reference.url);
      const local = isAbsolute ? localPath(reference.url) : reference.url;
      const hasText = children.some((child) => !isWhitespace(child));
      const to = (href: string) => ({
        ...node,
        attributes: { ...node.attributes, href },
        children: hasText ? children : [reference.url],
      });
      const broken = (why: string) => {
        const outcome = isEmbed ? "it is left out" : "the link is shown as text";
        warn(line, `"${reference.url}" ${why}, so ${outcome}.`);
        return children;
      };
      const asWritten = () => {
        const href = toLink(reference.url.replace(/^\/\//, "https://"));
        return href ? [to(href)] : broken("is no http, https, mailto or tel address");
      };
      const pageLink = (path: string, title: string): DocumentNode[] => [
        { tag: "pageLink", path, children: hasText ? children : [title] },
      ];
      function toTarget(target: LinkTarget): DocumentNode[] {
        const { page } = target;
        if (!page || (target.source.hiddenBy && !source.hiddenBy))
          return broken("is not published");
        if (isEmbed) warn(line, `The note "${local}" is linked, not shown in place.`);
        return pageLink(page.path + fragmentOf(reference, page.parsed), page.parsed.title);
      }

      if (local === undefined) return asWritten();
      if (local.startsWith("#") || local === "") {
        const fragment = fragmentOf(reference, parsed);
        return fragment && hasText ? [to(fragment)] : children;
      }
      const [path, suffix] = [canonicalPath(decodedPath(local)), local.replace(/^[^?#]*/, "")];
      if (pages.has(encodePath(path)))
        return pageLink(encodePath(path) + suffix.replace(/^[^#]*/, ""), path);
      if (served.has(path)) return [to(encodePath(decodedPath(local)) + suffix)];

      const found = findFile(local, source, isWiki);
      const file = found && !isDocument(found.name) ? found : undefined;
      const asset = published.get(file?.name ?? "");
      // A "#" or "?" may be part of the file's name.
      if (asset) return [to(encodePath(asset) + (asset.endsWith(suffix) ? "" : suffix))];
      // An image already links to its full-size version, so drop the link around it.
      if (
        isPicture(path) &&
        !(isAbsolute && !file) &&
        children.some((child) => isTag(child, "picture"))
      )
        return children;
      if (file && isPicture(file.name)) {
        const anchor = to("");
        const isAdded =
          !isWithheld(file, line) &&
          addPictureFile(file, "", { file: from, line }, reading, anchor.attributes);
        return isAdded ? [anchor] : children;
      }

      const exact = targets.atUrl(decodedPath(local));
      const tag = exact ? undefined : OLD_TAG_PAGE.exec(decodedPath(local.replace("/#", "/")))?.[1];
      const list = tag && tags.get(slugOf(tag));
      if (list) return pageLink(list, tag);
      const isOwnSite = !isAbsolute || pathOnSite([destinations.url], reference.url);
      const target =
        exact ?? (tag || file || !isOwnSite ? undefined : targets.resolveLink(local, source));
      if (target) return toTarget(target);
      if (isAbsolute) return asWritten();
      if (OLD_LIST_PAGE.test(path) && pages.has(DIARY)) return pageLink(DIARY, path);
      return broken(
        file ? "is not in the folder that publicFiles names" : "leads to no page of the site",
      );
    }

    function resolve(node: DocumentNode): DocumentNode[] {
      if (typeof node === "string" || isTag(node, "listing", "math")) return [node];
      const children = node.children.flatMap(resolve);
      const reference = parsed.references.get(node);
      if (!reference)
        return isTag(node, "p") && children.every(isWhitespace) ? [] : [{ ...node, children }];
      if (!isTag(node, "picture")) return link(node as Element, reference, children);
      const found = picture(reference.url, node.picture.alt, reference.line, reference.isWiki);
      return found ? [{ ...node, picture: found }] : [];
    }

    const nodes = parsed.references.size > 0 ? parsed.nodes.flatMap(resolve) : parsed.nodes;
    const document: Document = { nodes, contents: parsed.contents };
    return { document, picture };
  };
}
