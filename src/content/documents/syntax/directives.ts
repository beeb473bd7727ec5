import { stripComments } from "../../privacy/comments";
import { parseTag } from "./markup";
import { sharedTag } from "./sharedTags";
import { END_OF_TEXT, type RewriteRule } from "./syntax";
import { isPrivateTag, reportDroppedArgs, rewriteTag, unknownTag } from "./tags";

/** `:::tip Title`, `:::tip[Title]`, `::github{repo="a/b"}`, and the closing `:::`. */
export const DIRECTIVE_RULE: RewriteRule = [
  /[ \t]*(:{2,}) ?([a-z]+)?(.{0,500})$/imy,
  ([whole = "", colons, name, written = ""], context) => {
    const { directives } = context.state;
    if (!name) return colons === "::" || written.trim() ? undefined : directives.pop();
    const rest = stripComments(written).text;
    const [, label = "", values = ""] = /^\s*\[?(.*?)\]?\s*(?:\{(.*)\})?\s*$/.exec(rest) ?? [];
    if (colons === "::")
      return values ? label + rewriteTag(whole, `${name} ${values}`, context) : undefined;
    const tag = parseTag(`${name} ${values}`);
    if (isPrivateTag(tag.name, context)) {
      context.warn(`:::${name} may be private, so it is left out with all that it holds.`);
      if (!context.readUntil(new RegExp(`^[ \\t]*${colons}[ \\t]*$`, "gm")))
        context.readUntil(END_OF_TEXT);
      return "";
    }
    if (label) tag.named.title = [label, tag.named.title].join(" ").trim();
    const closing = sharedTag({ ...tag, isClosing: true });
    directives.push(closing ?? "");
    const given = { ...tag };
    const result = closing && sharedTag(tag);
    if (!result) return unknownTag(whole, given, false, context);
    reportDroppedArgs(whole, given, tag, result, context);
    return result;
  },
];
