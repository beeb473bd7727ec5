// Liquid tags, Hugo shortcodes and MDX components, as the Markdown or HTML that means the same.
import { escapeHtml } from "../../model/escape";
import { calloutKindOf } from "./callouts";

export interface EngineTag {
  /** In lower case. For a Liquid include, the included file's own name. */
  name: string;
  words: string[];
  named: Record<string, string | undefined>;
  isClosing: boolean;
}

const ARGUMENT = /(?:([\w:-]+)\s*=\s*)?(?:"([^"]*)"|'([^']*)'|`([^`]*)`|\{([^{}]*)\}|([^\s"']+))/g;

/** Where each service shows the thing with this id. */
const EMBEDS = new Map(
  Object.entries({
    youtube: "https://www.youtube.com/watch?v=",
    vimeo: "https://vimeo.com/",
    gist: "https://gist.github.com/",
    github: "https://github.com/",
    tweet: "https://x.com/i/status/",
    twitter: "https://x.com/i/status/",
    x: "https://x.com/i/status/",
    instagram: "https://www.instagram.com/p/",
    bilibili: "https://www.bilibili.com/video/",
    twitch: "https://www.twitch.tv/videos/",
    codepen: "https://codepen.io/",
    codesandbox: "https://codesandbox.io/s/",
    stackblitz: "https://stackblitz.com/edit/",
  }),
);
const PICTURES = ["figure", "image", "img", "picture"];
const FOLDS = ["details", "collapse", "collapsible", "spoiler", "expand"];
const CALLOUTS = ["callout", "admonition", "notice", "alert", "hint", "aside"];
const QUOTES = ["quote", "blockquote"];

export function parseTag(written: string): EngineTag {
  const [, slash, first = "", rest = ""] =
    /^\s*(\/|end(?=\w))?\s*([\w./-]*)([\s\S]*)/.exec(written) ?? [];
  const tag: EngineTag = { name: first, words: [], named: {}, isClosing: Boolean(slash) };
  for (const [, key, ...values] of rest.replace(/\s\/\s*$/, "").matchAll(ARGUMENT)) {
    if (key) tag.named[key.toLowerCase()] = values.join("");
    else tag.words.push(values.join(""));
  }
  if (first === "include") tag.name = /([\w-]+)(\.\w+)?$/.exec(tag.words.shift() ?? "")?.[1] ?? "";
  return { ...tag, name: tag.name.toLowerCase() };
}

const block = (html: string) => `\n\n${html}\n\n`;
const attribute = (name: string, value: string | undefined) =>
  value ? ` ${name}="${escapeHtml(value)}"` : "";

function pictureOf({ named, words }: EngineTag): string | undefined {
  const src = named.src ?? named.path ?? named.image_path ?? named.url ?? named.image ?? words[0];
  const caption = [named.title, named.caption].filter(Boolean).join(" ");
  const picture = `<img${attribute("src", src)}${attribute("alt", named.alt)}>`;
  if (!src || !caption) return src && picture;
  return block(`<figure>${picture}<figcaption>\n\n${caption}\n\n</figcaption></figure>`);
}

function embedOf({ name, words, named }: EngineTag): string | undefined {
  const given = named.id ?? named.videoid ?? named.repo ?? named.url ?? named.src ?? named.href;
  const id = given ?? (name === "gist" ? words.slice(0, 2).join("/") : words[0]) ?? "";
  const address = /^https?:/.test(id) ? id : id && EMBEDS.has(name) && EMBEDS.get(name) + id;
  return address ? `<${address.replace(/[\s<>]/g, encodeURIComponent)}>` : undefined;
}

/** Undefined for a tag that only its own engine can show. */
export function translateTag(tag: EngineTag): string | undefined {
  const { name, words, named, isClosing } = tag;
  const pair = (element: string, opening: string) =>
    block(isClosing ? `</${element}>` : `<${element}${opening}`);
  if (["ref", "relref", "post_url", "link"].includes(name) && isClosing) return undefined;
  if (["ref", "relref"].includes(name)) return (named.path ?? words[0])?.replaceAll(" ", "%20");
  if (name === "post_url") return `${words[0]}.md`;
  if (name === "link" && !/^https?:/.test(words[0] ?? "")) return `/${words[0]}`;
  if (PICTURES.includes(name)) return isClosing ? "" : pictureOf(tag);
  if (FOLDS.includes(name)) {
    const summary = named.summary ?? named.title ?? words.join(" ");
    return pair("details", `><summary>${escapeHtml(summary)}</summary>`);
  }
  if (QUOTES.includes(name)) {
    const author = [named.author, named.source].filter(Boolean).join(", ");
    return pair("blockquote", `${attribute("data-author", author)}>`);
  }
  if (CALLOUTS.includes(name) || calloutKindOf(name)) {
    const kind = calloutKindOf(named.type ?? words[0] ?? "") ?? calloutKindOf(name) ?? "note";
    const title = attribute("title", named.title ?? words[1]);
    return pair("aside", ` data-callout="${kind}"${title}>`);
  }
  return isClosing ? undefined : embedOf(tag);
}
