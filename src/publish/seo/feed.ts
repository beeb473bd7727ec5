import { createHash } from "node:crypto";
import type { Post } from "../../model/diary/diary";
import { isInFeed } from "../../model/diary/diaryPages";
import { textOfLine } from "../../model/embeds/screen";
import { fill } from "../../model/i18n/fill";
import { inEdition } from "../../model/i18n/languages";
import { absoluteUrl, PATHS, tabPath } from "../../model/pages/routes";
import type { Site } from "../../model/site/site";
import type { DocumentNode } from "../../model/text/document";
import { escapeHtml } from "../../model/text/escape";
import { pageUrlOf, siteUrlOf } from "./metadata";

const MAX_ENTRIES = 20;
const VOID_TAGS = ["br", "hr"];

type XmlAttributes = Record<string, string | number | boolean | undefined>;

function element(name: string, attributes: XmlAttributes, inside?: string): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const written = given.map(([key, value]) => ` ${key.toLowerCase()}="${escapeHtml(`${value}`)}"`);
  return `<${name}${written.join("")}${inside === undefined ? "/>" : `>${inside}</${name}>`}`;
}

function pageUrlWithFragment(site: Site, target: string): string {
  const [, path = "", fragment = ""] = /^([^#]*)(.*)/.exec(target) ?? [];
  return pageUrlOf(site, path) + fragment;
}

/** Plain HTML with absolute URLs, since a feed reader has neither the site's CSS nor its base. */
function htmlOf(node: DocumentNode, site: Site, post: Post): string {
  if (typeof node === "string") return escapeHtml(node);
  const inside = node.children.map((child) => htmlOf(child, site, post)).join("");
  const linkTo = (href: string) =>
    href.startsWith("#") ? pageUrlWithFragment(site, post.path + href) : siteUrlOf(site, href);
  switch (node.tag) {
    case "pageLink":
      return element("a", { href: pageUrlWithFragment(site, node.path) }, inside);
    case "picture": {
      const { src, alt, width, height } = node.picture;
      return src
        ? element("img", { src: siteUrlOf(site, src), alt, width, height })
        : escapeHtml(alt);
    }
    case "embed": {
      const { embed } = node;
      const { src, title } = embed;
      if (!src) return inside;
      if (embed.kind === "diagram")
        return element("img", { src: siteUrlOf(site, src), alt: embed.source });
      if (embed.kind === "recording")
        return `<pre>${escapeHtml((embed.lastScreen ?? []).map(textOfLine).join("\n").trimEnd())}</pre>`;
      return element("a", { href: siteUrlOf(site, src) }, escapeHtml(title || site.words.video));
    }
    case "listing":
      return `<pre><code>${inside}</code></pre>`;
    case "callout": {
      const title = escapeHtml(node.title ?? site.words[`${node.kind}Callout`]);
      return `<blockquote><p><b>${title}</b></p>${inside}</blockquote>`;
    }
    case "task":
      return node.isDone ? "[x] " : "[ ] ";
    case "footnotes":
      return `<hr/>${inside}`;
    case "token":
    case "backlink":
      return inside;
    default: {
      const href = node.attributes?.href && linkTo(node.attributes.href);
      return element(
        node.tag,
        { ...node.attributes, href },
        VOID_TAGS.includes(node.tag) ? undefined : inside,
      );
    }
  }
}

/** An Atom ID that is the same on every host: the page's URL, or a UUID if there is no `url`. */
function idOf({ url, owner, prefix }: Site, page: string): string {
  const path = inEdition(prefix, page);
  if (url) return new URL(absoluteUrl(url, path)).href;
  const hex = createHash("sha256")
    .update(owner.name + path)
    .digest("hex");
  return `urn:uuid:${hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5")}`;
}

const updatedOf = ({ published = "", updated = published }: Post) =>
  Date.parse(updated) > Date.parse(published) ? updated : published;
/** A text element, without the control characters and noncharacters that XML forbids. */
const text = (name: string, value: string, attributes: XmlAttributes = {}) =>
  element(name, attributes, escapeHtml(value.replace(/[^\P{Cc}\n\t]|[\ufffe\uffff]/gu, "")));

function entryOf(post: Post, site: Site): string {
  const html = post.document.nodes.map((node) => htmlOf(node, site, post)).join("");
  return [
    post.document.language ? `<entry xml:lang="${post.document.language}">` : "<entry>",
    text("id", idOf(site, post.path)),
    text("title", post.title),
    element("link", { href: pageUrlWithFragment(site, post.path) }),
    text("published", post.published ?? ""),
    text("updated", updatedOf(post)),
    ...post.tags.map(({ title }) => element("category", { term: title })),
    ...(post.excerpt ? [text("summary", post.excerpt)] : []),
    text("content", html, { type: "html" }),
    "</entry>",
  ].join("\n");
}

export function feedOf(site: Site): string | undefined {
  const posts = (site.diary ?? []).filter(isInFeed).slice(0, MAX_ENTRIES);
  const [updated] = posts.map(updatedOf).sort((a, b) => Date.parse(b) - Date.parse(a));
  if (!updated) return undefined;
  const { words, owner, language } = site;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${language}">`,
    text("id", idOf(site, tabPath("diary"))),
    text("title", `${words.diary} · ${fill(words.portfolioTitle, { name: owner.name })}`),
    element("link", { rel: "self", href: siteUrlOf(site, PATHS.feed) }),
    element("link", { href: pageUrlWithFragment(site, tabPath("diary")) }),
    text("updated", updated),
    `<author>${text("name", owner.name)}</author>`,
    ...posts.map((post) => entryOf(post, site)),
    "</feed>\n",
  ].join("\n");
}
