// A folder with no sign of an engine. It takes the marks of several, wherever they cannot be text.
import { DIRECTIVE_RULE } from "../documents/syntax/directives";
import { STYLE_OBJECT_RULE } from "../documents/syntax/jsx";
import { ATTRIBUTE_LIST_RULE } from "../documents/syntax/kramdown";
import { LIQUID_RULES } from "../documents/syntax/liquid";
import { SHORTCODE_RULES } from "../documents/syntax/shortcodes";
import type { Engine } from "./engine";
import { VELOG_EMBED_RULE } from "./velog";

export const plain: Engine = {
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
        // The block ID that Obsidian makes. One that its owner named could be a word.
        [/\^(?=[a-z]*\d)[a-z\d]{6}$/my, () => ""],
      ],
      hasWikiLinks: true,
      highlights: "words",
      hasTagLines: true,
    },
  }),
};
