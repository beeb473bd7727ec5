// The fallback when no engine is detected. It accepts the unambiguous syntax of several engines.
import { DIRECTIVE_RULE } from "../documents/syntax/directives";
import { STYLE_OBJECT_RULE } from "../documents/syntax/jsx";
import { ATTRIBUTE_LIST_RULE } from "../documents/syntax/kramdown";
import { LIQUID_RULES } from "../documents/syntax/liquid";
import { SHORTCODE_RULES } from "../documents/syntax/shortcodes";
import type { Engine } from "./engine";
import { VELOG_EMBED_RULE } from "./velog";

export const plainMarkdown: Engine = {
  open: () => ({
    title: "Markdown",
    bundles: "siblings",
    splitsTagsAtSpaces: true,
    optInKeys: ["share", "public"],
    syntax: {
      rules: [
        ...SHORTCODE_RULES,
        ...LIQUID_RULES,
        ...[ATTRIBUTE_LIST_RULE, DIRECTIVE_RULE, VELOG_EMBED_RULE, STYLE_OBJECT_RULE],
        // Only Obsidian's generated block IDs. A custom one could be ordinary text.
        [/\^(?=[a-z]*\d)[a-z\d]{6}$/my, () => ""],
      ],
      hasWikiLinks: true,
      highlights: "words",
      hasTagLines: true,
    },
  }),
};
