// The third pass: a document's links and pictures, against the rest of the site.
import { posix } from "node:path";
import { slug as anchorOf } from "github-slugger";
import type { Document, DocumentNode, Element } from "../../model/document";
import type { ListedFile, PublicFile } from "../../model/files";
import { groupBy } from "../../model/paging";
import type { Picture } from "../../model/picture";
import { canonicalPath } from "../../model/routes";
import { RESERVED_IDS, slugOf } from "../../model/slugs";
import { folded } from "../folder";
import { toLink } from "../links";
import { candidatesFor, decodedPath, findPicture, isPicture } from "../pictures";
import type { Reading } from "../reading";
import type { ParsedDocument } from "./parseDocument";
import type { Reference } from "./sanitize";
import { type DocumentSource, isMarkdown } from "./sources";
import { isBlank, isTag } from "./structure";

/** A document of the site. A hidden one has no page. */
export interface Target {
  source: DocumentSource;
  page?: { path: string; parsed: ParsedDocument };
}

export interface Destinations {
  targets: Target[];
  publicFiles: PublicFile[];
  /** The paths of the pages that are no documents, and of files such as the PDF. */
  pages: Set<string>;
  files: string[];
}

const withoutExtension = (name: string) => name.replace(/\.(md|markdown|mdx|html?)$/i, "");
const keyOf = (name: string) => folded(withoutExtension(name)).replace(/\/(index|readme)?$/, "");
const HAS_SCHEME = /^([a-z][a-z\d+.-]*:|\/\/|www\.)/i;

/** Returns the functions that resolve one document's addresses. */
export function createResolver(destinations: Destinations, shared: Reading) {
  const { targets, publicFiles, pages, files } = destinations;
  const byFile = new Map(
    targets.flatMap((one) =>
      (one.source.versions ?? [one.source.file.name]).map((name) => [keyOf(name), one]),
    ),
  );
  const byPath = new Map(targets.map((one) => [one.page?.path, one]));
  const byName = groupBy(targets, ({ source: { file, slug, fields } }) => {
    const former = fields.items("aliases", "permalink", "url").flatMap(({ text }) => text ?? []);
    const names = [file.name, ...former].map((name) => slugOf(posix.basename(keyOf(name))));
    return [...new Set([slug, ...names])];
  });
  const published = new Map(publicFiles.map(({ path, file }) => [file.name, `/${path}`]));
  const served = new Set([...files, ...[...published.values()].map(canonicalPath)]);

  let vault: Map<string, ListedFile[]> | undefined;
  /** Obsidian finds an attachment by its name, anywhere in the vault, and the nearest to its root first. */
  function attachment(name: string): ListedFile | undefined {
    vault ??= groupBy(shared.listing.walk("."), (file) => [folded(posix.basename(file.name))]);
    const found = vault.get(folded(posix.basename(name))) ?? [];
    const depthOf = (file: ListedFile) => file.name.split("/").length;
    return found
      .toSorted((a, b) => depthOf(a) - depthOf(b))
      .find((file) => `/${folded(file.name)}`.endsWith(`/${folded(name)}`));
  }

  function targetOf(address: string, { file }: DocumentSource): Target | undefined {
    const path = decodedPath(address);
    const addressed = byPath.get(encodeURI(canonicalPath(path)));
    if (addressed) return addressed;
    const exact = candidatesFor(address, file.name).map((name) => byFile.get(keyOf(name)));
    // An address from the old blog, such as /2020/02/29/ferry.html, still ends in the post's name.
    const named = byName.get(slugOf(posix.basename(keyOf(path)))) ?? [];
    return exact.find(Boolean) ?? named.find(({ source }) => !source.hiddenBy) ?? named[0];
  }

  return (source: DocumentSource, parsed: ParsedDocument, reading: Reading) => {
    const from = source.file.name;
    const warn = (line: number, message: string) =>
      reading.report({ severity: "warning", file: from, line, message });

    function picture(
      written: string,
      alt: string,
      line: number,
      isWiki = false,
    ): Picture | undefined {
      const address = written.replace(/^!?\[\[(.*?)(\|.*)?\]\]$/, "$1");
      const isInVault = isWiki || address !== written || reading.listing.has(".obsidian");
      const prefix = source.fields.text("mediaSubpath", "imgPath");
      const path =
        prefix && !HAS_SCHEME.test(address) ? `${prefix.replace(/\/$/, "")}/${address}` : address;
      const fallback = () => (isInVault ? attachment(decodedPath(address)) : undefined);
      return findPicture(path, alt, { file: from, line }, reading, fallback);
    }

    function fragmentOf({ address, line }: Reference, { ids }: ParsedDocument): string {
      const written = decodedPath(address.split("#").slice(1).at(-1) ?? "");
      // A heading gives way to an id of the page itself, such as "root".
      const moved = RESERVED_IDS.includes(anchorOf(written)) ? `${anchorOf(written)}-1` : "";
      const id = [written, anchorOf(written), moved].find((one) => ids.has(one));
      if (written && !id && !written.startsWith("^"))
        warn(line, `The link "${address}" names a heading that is not there.`);
      return id ? `#${encodeURI(id)}` : "";
    }

    function link(node: Element, reference: Reference, children: DocumentNode[]): DocumentNode[] {
      const { address, line, isWiki, isEmbed } = reference;
      const hasText = children.some((child) => !isBlank(child));
      const to = (href: string) => [
        {
          ...node,
          attributes: { ...node.attributes, href },
          children: hasText ? children : [address],
        },
      ];
      const broken = (why: string) => {
        warn(
          line,
          `"${address}" ${why}, so ${isEmbed ? "it is left out" : "the link is shown as text"}.`,
        );
        return children;
      };
      if (!isWiki && HAS_SCHEME.test(address)) {
        const href = toLink(address.replace(/^\/\//, "https://"));
        return href ? to(href) : broken("is no http, https, mailto or tel address");
      }
      if (address.startsWith("#") || address === "") {
        const fragment = fragmentOf(reference, parsed);
        return fragment && hasText ? to(fragment) : children;
      }
      const [path, suffix] = [canonicalPath(decodedPath(address)), address.replace(/^[^?#]*/, "")];
      const pageLink = (path: string, title: string): DocumentNode[] => [
        { tag: "pageLink", path, children: hasText ? children : [title] },
      ];
      if (pages.has(encodeURI(path)))
        return pageLink(encodeURI(path) + suffix.replace(/^[^#]*/, ""), path);
      if (served.has(path)) return to(encodeURI(decodedPath(address)) + suffix);

      const file = candidatesFor(address, from)
        .map((name) => reading.listing.file(name))
        .find((one) => one && !isMarkdown(one.name));
      const asItIs = published.get((file ?? (isWiki ? attachment(path) : undefined))?.name ?? "");
      if (asItIs) return to(encodeURI(asItIs) + suffix);
      // A picture already leads to its full size.
      if (isPicture(path) && children.some((child) => isTag(child, "picture"))) return children;
      if (file) return broken("is not in the folder that publicFiles names");

      const target = targetOf(address, source);
      if (!target) return broken("leads to no page of the site");
      if (!target.page || (target.source.hiddenBy && !source.hiddenBy))
        return broken("is not published");
      if (isEmbed) warn(line, `The note "${address}" is linked, not shown in place.`);
      const { page } = target;
      return pageLink(page.path + fragmentOf(reference, page.parsed), page.parsed.title);
    }

    function resolve(node: DocumentNode): DocumentNode[] {
      if (typeof node === "string" || isTag(node, "listing", "math")) return [node];
      const children = node.children.flatMap(resolve);
      const reference = parsed.references.get(node);
      if (!reference)
        return isTag(node, "p") && children.every(isBlank) ? [] : [{ ...node, children }];
      if (!isTag(node, "picture")) return link(node as Element, reference, children);
      const found = picture(reference.address, node.picture.alt, reference.line, reference.isWiki);
      return found ? [{ ...node, picture: found }] : [];
    }

    const nodes = parsed.references.size > 0 ? parsed.nodes.flatMap(resolve) : parsed.nodes;
    const document: Document = { nodes, contents: parsed.contents };
    return { document, picture };
  };
}
