import { LIQUID_TAG_RULES } from "../documents/syntax/liquid";
import { linkTo, type TagHandler } from "../documents/syntax/markup";
import { type Engine, SIGNS } from "./engine";

const OWN_KEYS = /^(cover_image|canonical_url|series)$/;

const onDevTo: TagHandler = ({ words }) => linkTo(new URL(words[0] ?? "", "https://dev.to").href);

export const devto: Engine = {
  sign: (folder) => (folder.has("dev-to-git.json") ? SIGNS.configurationAbove : undefined),
  wrote: ({ fields }) =>
    /^(true|false)$/.test(fields.text("published") ?? "") &&
    fields.all.some(({ key }) => OWN_KEYS.test(key)),
  open: () => ({
    title: "dev.to",
    bundles: "siblings",
    splitsTagsAtSpaces: true,
    optInKeys: ["published"],
    syntax: {
      rules: LIQUID_TAG_RULES,
      tags: {
        ...{ link: onDevTo, post: onDevTo, user: onDevTo, organization: onDevTo },
        cta: ({ words }, context) => linkTo(words[0], context.body("cta")?.trim()),
      },
      hasLineBreaks: true,
    },
  }),
};
