// The third pass: resolves a document's links and images against the rest of the site.
import { slug as anchorOf } from "github-slugger";
import type { ListedFile, PublicFile } from "../../model/build/files";
import type { Diagram, Embed, EmbedKind } from "../../model/embeds/embed";
import { canonicalPath, encodePath, PATHS, tabPath } from "../../model/pages/routes";
import { RESERVED_IDS, slugOf } from "../../model/pages/slugs";
import type { Picture } from "../../model/site/picture";
import {
  type Document,
  type DocumentNode,
  type Element,
  textContentOf,
} from "../../model/text/document";
import {
  addPlayerFile,
  findPlayer,
  isPlayable,
  isPlayableFile,
  isRecording,
} from "../embeds/embeds";
import {
  addPictureFile,
  decodedPath,
  findPicture,
  isPicture,
  type NamedAt,
} from "../media/pictures";
import type { FileRule } from "../privacy/visibility";
import type { ReadingContext } from "../site/reading";
import { toLink } from "../text/links";
import { createFileFinder } from "./files";
import { codeBlockOf } from "./html/htmlTree";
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

type Finder<Name, Media> = (
  name: Name,
  alt: string,
  namedAt: NamedAt,
  reading: ReadingContext,
) => Media | undefined;

const HAS_SCHEME = /^([a-z][a-z\d+.-]*:|\/\/|www\.)/i;
const OLD_TAG_PAGE = /(?:^|\/)(?:tags?|categor(?:y|ies)|tagged)\/#?([^/]+?)(?:\/|\.html)?$/;
const OLD_LIST_PAGE = /^\/(blog|posts|tags|categories|archives?)(\.html)?$/;
const MERMAID_COMMENT = /(?:^|\s+)%%(?!\{|$).*/gm;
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
  const indexes = new Set(
    [...published.values()].filter((one) => one.startsWith(`${PATHS.portfolio}/`)),
  );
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

    /** `add` takes a file that the engine's rules find. `find` takes any other URL. */
    const mediaFinder =
      <Media>(add: Finder<ListedFile, Media>, find: Finder<string, Media>) =>
      (written: string, alt: string, line: number, isWiki = false) => {
        const src = written.replace(/^!?\[\[(.*?) *(\|.*)?\]\]$/, "$1");
        const prefix = source.fields.text("mediaSubpath", "imgPath");
        const url = prefix && !HAS_SCHEME.test(src) ? `${prefix.replace(/\/$/, "")}/${src}` : src;
        const path = HAS_SCHEME.test(url) ? localPath(url) : url;
        const file = path && findFile(path, source, isWiki || src !== written);
        if (!file) return find(url, alt, { file: from, line }, reading);
        return isWithheld(file, line) ? undefined : add(file, alt, { file: from, line }, reading);
      };
    const picture = mediaFinder(addPictureFile, findPicture);
    const player = mediaFinder(addPlayerFile, findPlayer);

    const kinds = new Set<EmbedKind>();
    function embedNode(embed: Embed, children: DocumentNode[]): DocumentNode[] {
      kinds.add(embed.kind);
      return [{ tag: "embed", embed, children }];
    }

    function playerNode({ url, line, isWiki }: Reference, title: string, poster?: Picture) {
      const found = player(url, title, line, isWiki);
      if (found?.kind === "video") found.poster = poster;
      return found ? embedNode(found, [title]) : [];
    }

    function diagramNode(listing: DocumentNode, { line }: Reference): DocumentNode[] {
      // The source is published too, although its owner sees only the drawing.
      const source = textContentOf([listing]).replace(MERMAID_COMMENT, "");
      const diagram: Diagram = { kind: "diagram", title: "", src: "", source };
      reading.embeds.diagrams.push({ diagram, namedAt: { file: from, line } });
      return embedNode(diagram, [codeBlockOf(source, "mermaid")]);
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
      // Without its slash, a public folder under /portfolio would be taken for an edition's page.
      if (served.has(path))
        return [
          to(
            encodePath(indexes.has(`${path}/index.html`) ? `${path}/` : decodedPath(local)) +
              suffix,
          ),
        ];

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

      if (file && isPlayableFile(file.name)) {
        // A picture that links to a video is its poster, as in a README.
        const poster = children.find((child) => isTag(child, "picture"))?.picture;
        const played =
          poster || isRecording(file.name)
            ? playerNode(reference, poster?.alt ?? textContentOf(children), poster)
            : undefined;
        if (played) return played[0] ? played : children;
        const anchor = to("");
        const isAdded =
          !isWithheld(file, line) &&
          addPlayerFile(file, "", { file: from, line }, reading, anchor.attributes);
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
      if (typeof node === "string" || isTag(node, "math")) return [node];
      const reference = parsed.references.get(node);
      if (isTag(node, "listing")) return reference ? diagramNode(node, reference) : [node];
      const children = node.children.flatMap(resolve);
      if (!reference)
        return isTag(node, "p") && children.every(isWhitespace) ? [] : [{ ...node, children }];
      if (!isTag(node, "picture")) {
        // A player has controls of its own, so it goes before the link that it was in.
        const text = children.filter((child) => !isTag(child, "embed"));
        const players = children.filter((child) => isTag(child, "embed"));
        const isOwnLink = players[0] && isPlayable(reference.url) && text.every(isWhitespace);
        return [...players, ...(isOwnLink ? [] : link(node as Element, reference, text))];
      }
      if (isPlayable(reference.url)) {
        const poster = reference.poster ? picture(reference.poster, "", reference.line) : undefined;
        return playerNode(reference, node.picture.alt, poster);
      }
      const found = picture(reference.url, node.picture.alt, reference.line, reference.isWiki);
      return found ? [{ ...node, picture: found }] : [];
    }

    const nodes = parsed.references.size > 0 ? parsed.nodes.flatMap(resolve) : parsed.nodes;
    const document: Document = {
      nodes,
      contents: parsed.contents,
      embeds: kinds.size > 0 ? [...kinds] : undefined,
    };
    return { document, picture, player };
  };
}
