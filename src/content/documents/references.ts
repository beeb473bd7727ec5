// The third pass: resolves a document's links and images against the rest of the site.
import { slug as anchorOf } from "github-slugger";
import type { ListedFile, PublicFile } from "../../model/build/files";
import { canonicalPath, encodePath, PATHS, tabPath } from "../../model/pages/routes";
import { RESERVED_IDS, slugOf } from "../../model/pages/slugs";
import {
  type Document,
  type DocumentNode,
  type Element,
  textContentOf,
} from "../../model/text/document";
import { isPlayable, isPlayableFile, isRecording } from "../embeds/embeds";
import { isPicture } from "../folder/fileNames";
import { decodedPath } from "../media/pictures";
import type { FileRule } from "../privacy/visibility";
import type { ReadingContext } from "../site/reading";
import { toLink } from "../text/links";
import { createMediaResolver, HAS_SCHEME } from "./documentMedia";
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

const OLD_TAG_PAGE = /(?:^|\/)(?:tags?|categor(?:y|ies)|tagged)\/#?([^/]+?)(?:\/|\.html)?$/;
const OLD_LIST_PAGE = /^\/(blog|posts|tags|categories|archives?)(\.html)?$/;
const DIARY = tabPath("diary");
const withoutScheme = (url: string) =>
  url.replace(/^(https?:)?\/\/(www\.)?|\/+$/gi, "").toLowerCase();

const isSameList = (one: unknown[], other: unknown[]) =>
  one.length === other.length && one.every((item, index) => item === other[index]);

function pathOnSite(sites: (string | undefined)[], url: string): string | undefined {
  const rest = url.replace(/^(https?:)?\/\/(www\.)?/i, "");
  const site = sites.find(
    (one) => one?.includes("//") && rest.toLowerCase().startsWith(`${withoutScheme(one)}/`),
  );
  return site && rest !== url ? rest.slice(withoutScheme(site).length) : undefined;
}

/** Engines generate anchors differently, so only letters and digits are compared. */
export function similarAnchor(written: string, ids: Set<string>): string | undefined {
  const alphanumerics = (id: string) => id.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const wanted = alphanumerics(written);
  const alike = [...ids].filter((id) => wanted.startsWith(alphanumerics(id)));
  // "#done-tada" refers to the heading "Done :tada:", whose anchor is "done-".
  return alike.find((id) => alphanumerics(id) === wanted) ?? alike.find((id) => /.-$/.test(id));
}

export function createResolver(destinations: Destinations, shared: ReadingContext) {
  const { publicFiles, pages, files, tags, whyFileWithheld } = destinations;
  let known: ReturnType<typeof createTargets> | undefined;
  const targets = () => (known ??= createTargets(destinations.targets));
  const documentNames = new Set(destinations.targets.map(({ source }) => source.file.name));
  const isDocument = (name: string) => isMarkdown(name) || documentNames.has(name);
  const findFile = createFileFinder(shared.listing);
  const published = new Map(publicFiles.map(({ path, file }) => [file.name, `/${path}`]));
  const indexes = new Set(
    [...published.values()].filter((one) => one.startsWith(`${PATHS.portfolio}/`)),
  );
  const served = new Set([...files, ...[...published.values()].map(canonicalPath)]);

  return (source: DocumentSource, parsed: ParsedDocument, reading: ReadingContext) => {
    const from = source.file.name;
    function warn(line: number, message: string): void {
      isSettled = false;
      reading.report({ severity: "warning", file: from, line, message });
    }
    const localPath = (url: string) => pathOnSite([destinations.url, source.blog.url], url);
    function fileAt(url: string, isWiki: boolean): ListedFile | undefined {
      const path = HAS_SCHEME.test(url) ? localPath(url) : url;
      return path ? findFile(path, source, isWiki) : undefined;
    }
    /** The blocks whose links all leave the site, resolved. No other file can change those. */
    const settled = shared.cached(
      `blocks ${destinations.url} ${source.blog.url}`,
      () => new WeakMap<object, DocumentNode[]>(),
    );
    let isSettled = true;
    const media = createMediaResolver(source, fileAt, whyFileWithheld, reading);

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
      isSettled = false;
      if (local.startsWith("#") || local === "") {
        const fragment = fragmentOf(reference, parsed);
        return fragment && hasText ? [to(fragment)] : children;
      }
      const [path, suffix] = [canonicalPath(decodedPath(local)), local.replace(/^[^?#]*/, "")];
      if (pages.has(encodePath(path)))
        return pageLink(encodePath(path) + suffix.replace(/^[^#]*/, ""), path);
      // Without its slash, a public folder under /portfolio would be taken for an edition's page.
      const servedPath = indexes.has(`${path}/index.html`) ? `${path}/` : decodedPath(local);
      if (served.has(path)) return [to(encodePath(servedPath) + suffix)];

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
      // A picture that links to a video is its poster, as in a README.
      const poster = children.find((child) => isTag(child, "picture"))?.picture;
      if (file && (poster ? isPlayableFile(file.name) : isRecording(file.name))) {
        const played = media.playerNode(reference, poster?.alt ?? textContentOf(children), poster);
        return played[0] ? played : children;
      }
      if (file && (isPicture(file.name) || isPlayableFile(file.name))) {
        const anchor = to("");
        return media.addLinked(file, line, anchor.attributes) ? [anchor] : children;
      }

      const exact = targets().atUrl(decodedPath(local));
      const tag = exact ? undefined : OLD_TAG_PAGE.exec(decodedPath(local.replace("/#", "/")))?.[1];
      const list = tag && tags.get(slugOf(tag));
      if (list) return pageLink(list, tag);
      const isOwnSite = !isAbsolute || pathOnSite([destinations.url], reference.url);
      const target =
        exact ?? (tag || file || !isOwnSite ? undefined : targets().resolveLink(local, source));
      if (target) return toTarget(target);
      if (isAbsolute) return asWritten();
      if (OLD_LIST_PAGE.test(path) && pages.has(DIARY)) return pageLink(DIARY, path);
      return broken(
        file ? "is not in the folder that publicFiles names" : "leads to no page of the site",
      );
    }

    function resolve(node: DocumentNode): DocumentNode[] {
      if (typeof node === "string" || isTag(node, "math")) return [node];
      const reference = parsed.references.get(node);
      if (reference && !isTag(node, "a")) isSettled = false;
      if (isTag(node, "listing")) return reference ? media.diagramNode(node, reference) : [node];
      const children = node.children.flatMap(resolve);
      if (!reference) {
        if (isTag(node, "p") && children.every(isWhitespace)) return [];
        return [isSameList(children, node.children) ? node : { ...node, children }];
      }
      if (isTag(node, "picture")) return media.imageNode(node, reference);
      // A player has controls of its own, so it goes before the link that it was in.
      const text = children.filter((child) => !isTag(child, "embed"));
      const players = children.filter((child) => isTag(child, "embed"));
      const isOwnLink = players[0] && isPlayable(reference.url) && text.every(isWhitespace);
      return [...players, ...(isOwnLink ? [] : link(node as Element, reference, text))];
    }

    /** Resolves a document or one of its blocks, unless an earlier build has settled it. */
    function once(key: object, work: () => DocumentNode[]): DocumentNode[] {
      const [known, wasSettled] = [settled.get(key), isSettled];
      if (known) return known;
      isSettled = true;
      const nodes = work();
      if (isSettled) settled.set(key, nodes);
      isSettled &&= wasSettled;
      return nodes;
    }
    const resolveBlock = (block: DocumentNode) =>
      typeof block === "string" ? block : once(block, () => resolve(block));
    const nodes =
      parsed.references.size > 0
        ? once(parsed, () => parsed.nodes.flatMap(resolveBlock))
        : parsed.nodes;
    const document: Document = {
      nodes,
      contents: parsed.contents,
      embeds: media.embedKinds(),
    };
    return { document, picture: media.picture, player: media.player };
  };
}
