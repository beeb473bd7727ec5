import { posix } from "node:path";
import type { FrontMatterMap } from "../documents/fields";
import { type DocumentFile, momentOf } from "../documents/readFile";
import { DIRECTIVE_RULE } from "../documents/syntax/directives";
import { LIQUID_TAG_RULES } from "../documents/syntax/liquid";
import { isFalse } from "../privacy/flags";
import { CONFIDENCE, type Engine } from "./engine";
import type { EngineFolder } from "./engineFolder";
import { HEXO_RULES, HEXO_TAGS } from "./hexoTags";
import { datePlaceholders, fillPattern, globFinder } from "./patterns";

const HIDING_KEYS = /skip_render|ignore|exclude|hide_posts|encrypt/;
const HIDING_SCRIPT = /\.published *= *false.*|locals\.set\( *["']posts["'].*/;

const configOf = (folder: EngineFolder) => folder.data(folder.file("_config.yml"), HIDING_KEYS);

const slugize = (text: string) =>
  text.replace(/[\s~`!@#$%^&*()\-_+=[\]{}|\\;:"'<>,.?/]+/g, "-").replace(/^-|-$/g, "");

function pathsOf(document: DocumentFile, posts: string, config: FrontMatterMap): string[] {
  const { file, fields } = document;
  const stated = fields.text("permalink");
  if (stated) return [posix.join("/", stated)];
  const path = posix.relative(posts, file.name).replace(/\.\w+$/, "");
  // `new_post_name` says whether file names start with a date, which the title omits.
  const isDated = /^:year/.test(config.text("new_post_name") ?? "");
  const title =
    fields.text("slug") ?? (isDated ? path.replace(/^\d{4}(\W\d\d?){1,2}\W/, "") : path);
  const own = [config.group("permalink_defaults"), fields].flatMap(({ all }) =>
    all.flatMap(({ key, tree }) => (typeof tree === "string" ? [[key, tree]] : [])),
  );
  const categories = fields.list("categories", "category").map(slugize).join("/");
  return fillPattern(config.text("permalink") ?? ":year/:month/:day/:title/", {
    ...Object.fromEntries(own),
    ...datePlaceholders(momentOf(document)?.time),
    title,
    name: posix.basename(title),
    post_title: slugize(fields.text("title") ?? "").toLowerCase(),
    category: categories || (config.text("default_category") ?? "uncategorized"),
  });
}

export const hexo: Engine = {
  detect(folder) {
    const text = folder.text(folder.file("_config.yml"));
    if (/^(source_dir|new_post_name|skip_render):/m.test(text)) return CONFIDENCE.configuration;
    // Octopress keeps Jekyll's posts in the same place.
    if (!folder.holdsPosts("source/_posts") || /^source:/m.test(text)) return undefined;
    return CONFIDENCE.configuration;
  },
  open(folder) {
    const { name: configName, fields: config } = configOf(folder);
    folder.rejectHidingPlugins("scripts", HIDING_SCRIPT);
    const source = folder.path(config.text("source_dir") ?? "source");
    const plugins = folder.text(folder.file("package.json"));
    const finders = (...keys: string[]) =>
      keys.flatMap((key) =>
        [source, folder.root].map((at) => ({ key, find: globFinder(at, config.list(key)) })),
      );
    const reasonIn = (list: ReturnType<typeof finders>, name: string) =>
      list
        .map(({ key, find }) => find(name) && `"${find(name)}" under ${key}, in ${configName}`)
        .find(Boolean);
    const [ignored, skipped] = [finders("ignore", "exclude"), finders("skip_render")];
    const hidingKey = config.group("hide_posts").text("filter");
    const encryptedTags = config
      .group("encrypt")
      .items("tags")
      .map(({ fields }) => fields.text("name"));
    const breaks =
      config.group("marked").text("breaks") ?? config.group("markdown", "render").text("breaks");
    const isPandoc = plugins.includes("renderer-pandoc");
    return {
      title: "Hexo",
      contentFolder: source,
      url: config.text("url"),
      timeZone: config.text("timezone"),
      needsOpeningFence: false,
      hasAssetFolders: true,
      syntax: {
        rules: [
          ...HEXO_RULES,
          ...LIQUID_TAG_RULES,
          ...(/markdown-it/.test(plugins) ? [DIRECTIVE_RULE] : []),
        ],
        tags: HEXO_TAGS,
        highlights: /markdown-it/.test(plugins) ? "words" : undefined,
        hasWikiLinks: /obsidian|backlink|wikilink/.test(plugins),
        hasEmoji: /emoji|markdown-it-plus/.test(plugins),
        hasLineBreaks: !isPandoc && !isFalse(breaks ?? ""),
        hasEscapedMaths: !isPandoc && !/markdown-it|kramed|katex|filter-mathjax/.test(plugins),
      },
      ignores: (name) => reasonIn(ignored, name),
      withholds(name, fields) {
        const flag = hidingKey && fields.text(hidingKey);
        if (flag && !isFalse(flag)) return `${hidingKey}: ${flag}, which hide_posts names`;
        const tag = fields.list("tags", "tag").find((one) => encryptedTags.includes(one));
        return tag ? `the tag ${tag} has a password, in ${configName}` : reasonIn(skipped, name);
      },
      oldPaths: (document) => pathsOf(document, posix.join(source, "_posts"), config),
    };
  },
};
