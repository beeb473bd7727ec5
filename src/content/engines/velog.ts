import { memoize } from "../../model/memoize";
import { parseTag } from "../documents/syntax/markup";
import { embedOf } from "../documents/syntax/sharedTags";
import type { RewriteRule } from "../documents/syntax/syntax";
import type { Engine } from "./engine";

/** `!youtube[ID]` */
export const VELOG_EMBED_RULE: RewriteRule = [
  /!(\w+)\[([^\]\s]+)\]/y,
  ([, name, id]) => embedOf(parseTag(`${name} ${id}`)),
];

export const velog: Engine = {
  /** Detects velog's image hosts, or its export tools' output: Korean with millisecond dates. */
  isExport: memoize(({ body, fields }) => {
    const isExported =
      /\.\d{3}Z$/.test(fields.text("date") ?? "") && /\p{Script=Hangul}/u.test(body);
    return isExported || /velog\.velcdn\.com|images\.velog\.io/.test(body);
  }),
  open: () => ({
    title: "velog",
    bundles: "siblings",
    syntax: { rules: [VELOG_EMBED_RULE], hasLineBreaks: true },
  }),
};
