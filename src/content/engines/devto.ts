import { LIQUID_TAG_RULES } from "../documents/syntax/liquid";
import { linkTo } from "../documents/syntax/markup";
import type { TagHandler } from "../documents/syntax/syntax";
import { CONFIDENCE, type Engine } from "./engine";
import type { EngineFolder } from "./engineFolder";

const ARTICLE_LIST = "dev-to-git.json";
const OWN_KEYS = /^(cover_image|canonical_url|series)$/;

const onDevTo: TagHandler = ({ args }) => linkTo(new URL(args[0] ?? "", "https://dev.to").href);

/** dev-to-git publishes only the files listed in its JSON file. */
function unlistedIn(folder: EngineFolder) {
  const list = folder.text(folder.file(ARTICLE_LIST));
  const paths = [...list.matchAll(/"relativePathToArticle"\s*:\s*"(.*?)"/g)];
  const listed = new Set(paths.map(([, path = ""]) => folder.path(path)));
  return (name: string) =>
    list && !listed.has(name) ? `${ARTICLE_LIST} does not list it` : undefined;
}

export const devto: Engine = {
  detect: (folder) => (folder.has(ARTICLE_LIST) ? CONFIDENCE.configurationAbove : undefined),
  isExport: ({ fields }) =>
    /^(true|false)$/.test(fields.text("published") ?? "") &&
    fields.all.some(({ key }) => OWN_KEYS.test(key)),
  open: (folder) => ({
    title: "dev.to",
    bundles: "siblings",
    splitsTagsAtSpaces: true,
    optInKeys: ["published"],
    syntax: {
      rules: LIQUID_TAG_RULES,
      tags: {
        ...{ link: onDevTo, post: onDevTo, user: onDevTo, organization: onDevTo },
        cta: ({ args }, context) => linkTo(args[0], context.readBody("cta")?.trim()),
      },
      hasEmoji: true,
      hasLineBreaks: true,
    },
    withholds: unlistedIn(folder),
  }),
};
