// Rewrites Liquid tags, Hugo shortcodes and MDX components as equivalent Markdown or HTML.
import { snippetOf } from "../../../model/build/problems";
import { isPicture } from "../../folder/fileNames";
import { stripComments } from "../../privacy/comments";
import { liquidValue } from "./conditions";
import { imageHtml, linkTo, parseTag, TEXT_KEY } from "./markup";
import { SHARED_TAGS, sharedTag } from "./sharedTags";
import { END_OF_TEXT, type EngineTag, type RewriteContext, type RewriteRule } from "./syntax";

const PRIVATE_NAME =
  /^(hide|ignore|internal|todo|comments?|dev(elopment)?-?only)$|secret|private|encrypt|password|protected|redact|draft|hidden/;
const OPTION = /^(class|id|lang):\S/;
const isUrl = (value: string) => /^https?:\/\/\S+$/.test(value);

export const isPrivateTag = (name: string, { dialect }: RewriteContext) =>
  PRIVATE_NAME.test(name) || dialect.hidingTags?.includes(name);

/** An unknown tag's visible content. Outside a sentence, lowercase arguments count as options. */
function contentOf({ args, named }: EngineTag, isInSentence: boolean): string {
  const isProse = isInSentence || /^[\p{Lu}\p{Lo}]\S* \S/u.test(args.join(" "));
  const values = [...args.map((arg) => ["", arg]), ...Object.entries(named)];
  const parts = values.flatMap(([key = "", value = ""]) => {
    if (isPicture(value.replace(/[?#].*/, ""))) return imageHtml(value, named.alt);
    if (isUrl(value)) return linkTo(value) ?? [];
    const isText = key
      ? key !== "alt" && TEXT_KEY.test(key)
      : /\s/.test(value) || (isProse && !OPTION.test(value));
    return isText ? value : [];
  });
  return parts.join(" ");
}

/** Warns about text and image arguments that are missing from a known tag's output. */
export function reportDroppedArgs(
  whole: string,
  given: EngineTag,
  remaining: EngineTag,
  result: string,
  context: RewriteContext,
) {
  const named = Object.entries(given.named).flatMap(([key, value = ""]) =>
    TEXT_KEY.test(key) || isPicture(value) ? value : [],
  );
  const phrases = given.args.filter((arg) => /\s/.test(arg));
  const alphanumerics = (text: string) => text.replace(/&#?\w+;|%\w\w|[^\p{L}\p{N}]/gu, "");
  const kept = alphanumerics(result);
  const lost = [...new Set([...remaining.args, ...phrases, ...named])].filter(
    // A nested tag reports its own dropped arguments.
    (text) => !text.includes("{{") && !kept.includes(alphanumerics(text)),
  );
  if (lost[0]) context.warn(`${snippetOf(whole)} is shown without "${snippetOf(lost.join(" "))}".`);
}

export function unknownTag(
  whole: string,
  tag: EngineTag,
  isInSentence: boolean,
  context: RewriteContext,
): string {
  context.warn(
    `${snippetOf(whole)} needs another engine, so only its words and pictures are kept.`,
  );
  return contentOf(tag, isInSentence);
}

/** A theme's link tag, such as `{{< extlink "URL" >}}text{{< /extlink >}}`. */
function linkAround({ name, args, named }: EngineTag, context: RewriteContext): string | undefined {
  const url = named.href ?? named.url ?? args[0] ?? "";
  if (!/link|button|btn/.test(name) || !isUrl(url)) return undefined;
  return linkTo(url, context.rewrite(context.readBody(name) ?? "").trim());
}

/** `whole` is the tag's source, and `inside` is the part between its delimiters. */
export function rewriteTag(whole: string, inside: string, context: RewriteContext): string {
  const tag = parseTag(stripComments(inside).text, (name) =>
    liquidValue(name.replace(/\.src$/, ""), context),
  );
  const { name, isClosing } = tag;
  const shown = snippetOf(whole);
  if (name.endsWith(".inline")) {
    if (!isClosing && context.readBody(name))
      context.warn(`${shown} holds a template, so it is left out.`);
    return "";
  }
  if (isPrivateTag(name, context)) {
    if (isClosing) return "";
    const isEmpty = tag.isSelfClosing || tag.isInclude || (tag.text && !context.isClosed(name));
    if (!isEmpty && context.readBody(name) === undefined && context.startsLine())
      context.readUntil(END_OF_TEXT);
    context.warn(`The tag "${name}" may be private, so it is left out with all that it holds.`);
    return "";
  }
  const handler = [context.dialect.tags ?? {}, SHARED_TAGS].find((tags) =>
    Object.hasOwn(tags, name),
  )?.[name];
  const given = { ...tag, args: [...tag.args] };
  const isUnclosed = !isClosing && (tag.isSelfClosing || !context.isClosed(name));
  const result = handler
    ? handler(tag, context)
    : ((isUnclosed ? undefined : linkAround(tag, context)) ?? sharedTag(tag, isUnclosed));
  if (isClosing) return result?.includes("</") ? result : "";
  if (result === undefined)
    return unknownTag(whole, given, !context.startsLine() && isUnclosed, context);
  reportDroppedArgs(whole, given, tag, result, context);
  return result;
}

/** A private tag hides its content under every engine, even one that would print it. */
export const PRIVATE_TAG_RULE: RewriteRule = [
  /\{(?:%-?|\{[<%])(\s*([\w-]+)[^{}]{0,2000}?)(?:-?%|[>%]\})\}/y,
  ([whole = "", inside = "", name = ""], context) =>
    !context.state.isRaw && isPrivateTag(name.toLowerCase(), context) && context.isClosed(name)
      ? rewriteTag(whole, inside, context)
      : undefined,
];
