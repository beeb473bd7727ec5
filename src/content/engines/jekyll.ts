import { posix } from "node:path";
import { FrontMatterMap } from "../documents/fields";
import { type DocumentFile, momentOf } from "../documents/readFile";
import { ATTRIBUTE_LIST_RULE, KRAMDOWN_RULES } from "../documents/syntax/kramdown";
import { LIQUID_CODE_RULES, LIQUID_RULES } from "../documents/syntax/liquid";
import { containsPath, stemOf } from "../folder/listing";
import { isTrue } from "../privacy/flags";
import { offsetOf } from "../text/dates";
import { CONFIDENCE, type Engine } from "./engine";
import { failOnUnsupportedRule } from "./engineFolder";
import { datePlaceholders, fillPattern, globFinder, pathBelow } from "./patterns";

const CONFIG_FILES = ["_config.yml", "_config.yaml", "_config.toml"];
const POST_NAME = /^\d{2,4}-\d\d?-\d\d?-(.*)$/;
const IN_POSTS = /(^|\/)_posts(\/|$)/;
const HIDING_PLUGIN =
  /\b(?:posts|docs)\.(?:reject!|select!|filter!|delete_if|keep_if|delete)(?!\w).*|\[["']published["']\] *=[^=].*/;
const STYLES: Record<string, string> = {
  date: "/:categories/:year/:month/:day/:title:output_ext",
  pretty: "/:categories/:year/:month/:day/:title/",
  ordinal: "/:categories/:year/:y_day/:title:output_ext",
  none: "/:categories/:title:output_ext",
};

const slugify = (text: string, separators = /[^\p{M}\p{L}\p{Nd}]+/gu) =>
  text.replace(separators, "-").replace(/^-|-$/g, "");

const collectionOf = (path: string) => /(?:^|\/)_([^/]+)\//.exec(path)?.[1];

/** Resolves Jekyll's `defaults`. The longest scope path wins, and then the later entry. */
function defaultsOf(config: FrontMatterMap, source: string) {
  const entries = config.items("defaults").map(({ fields }) => {
    const scope = fields.group("scope");
    const path = (scope.text("path") ?? "").replace(/^\.?\/|^\.$/, "");
    const type = scope.text("type")?.replace(/^(post|page|draft)$/, "$1s");
    return { path, type, findGlob: globFinder(source, [path]), values: fields.group("values") };
  });
  entries.sort((a, b) => a.path.length - b.path.length || Number(!b.type) - Number(!a.type));
  return (name: string) => {
    const own = posix.relative(source, name);
    const applying = entries.filter(
      ({ path, type, findGlob }) =>
        (!type || type === (IN_POSTS.test(own) ? "posts" : (collectionOf(own) ?? "pages"))) &&
        (own.startsWith(path) || findGlob(name)),
    );
    return applying.reduce((outer, { values }) => values.withDefaults(outer), new FrontMatterMap());
  };
}

function pathsOf(
  post: DocumentFile,
  path: string,
  fields: FrontMatterMap,
  config: FrontMatterMap,
): string[] {
  const stem = stemOf(path);
  const [collection, isPost] = [collectionOf(path), IN_POSTS.test(path)];
  const style = config.text("permalink") ?? "date";
  const ending = (STYLES[style] ?? style).endsWith("/") ? "/" : ":output_ext";
  const pattern =
    fields.text("permalink") ??
    config.group("collections", isPost ? "posts" : (collection ?? "")).text("permalink") ??
    (isPost ? (STYLES[style] ?? style) : `/:collection/:path${ending}`);
  const categories = [
    ...(isPost ? (path.split(IN_POSTS)[0] ?? "").split("/") : []),
    ...fields.list("category"),
    ...fields.split("categories", /\s+/),
  ].map((category) => category.toLowerCase());
  const slug = fields.text("slug") ?? POST_NAME.exec(stem)?.[1] ?? stem;
  const values = {
    title: slugify(slug, /[^\p{M}\p{L}\p{Nd}._~!$&'()+,;=@]+/gu),
    slug: slugify(slug).toLowerCase(),
    name: slugify(stem).toLowerCase(),
    categories: [...new Set(categories)].join("/"),
    slugified_categories: [...new Set(categories.map((one) => slugify(one)))].join("/"),
    collection: collection ?? "",
    path: path.replace(/^_[^/]+\/|\.\w+$/g, ""),
    output_ext: ".html",
  };
  // Jekyll converts dates to the site's time zone, or else the build machine's, so try both days.
  const written = momentOf(post)?.time;
  const instant = new Date(written ?? 0);
  const local = instant.getTime() + (offsetOf(config.text("timezone") ?? "UTC", instant) ?? 0);
  const hasTime = written && /\d:\d/.test(fields.text("date") ?? "");
  const times = hasTime ? [new Date(local).toISOString(), written] : [written];
  return times.flatMap((time) => fillPattern(pattern, { ...values, ...datePlaceholders(time) }));
}

export const jekyll: Engine = {
  detect(folder) {
    if (folder.has(...CONFIG_FILES)) return CONFIDENCE.configuration;
    return folder.holdsPosts("_posts") ? CONFIDENCE.postsFolder : undefined;
  },
  open(folder) {
    const file = folder.file(...CONFIG_FILES);
    const { name: configName, fields: config } = folder.data(file, /exclude|defaults|limit_posts/);
    if (Number(config.text("limit_posts")) > 0) failOnUnsupportedRule(configName, "limit_posts");
    folder.rejectHidingPlugins(config.text("plugins_dir") ?? "_plugins", HIDING_PLUGIN);
    const named = folder.path(config.text("source") ?? ".");
    const root = containsPath(named, folder.posts) ? named : folder.root;
    const collections = posix.join(root, config.text("collections_dir") ?? ".");
    const source = containsPath(collections, folder.posts) ? collections : root;
    const excluded = config.split("exclude", /\s*,\s*/).map((one) => one.replace(/^\.?\//, ""));
    // In Ruby's fnmatch, a * also matches a slash.
    const findGlob = globFinder(root, excluded, { bash: true });
    const defaultsAt = defaultsOf(config, source);
    // `_posts` may be a symbolic link, and Jekyll matches its files by the link's path.
    const posts = folder.realFolder(posix.relative(folder.root, `${source}/_posts`));
    const linkedName = (name: string) =>
      posts && containsPath(posts, name)
        ? posix.join(source, "_posts", posix.relative(posts, name))
        : name;
    const defaults = (name: string) => defaultsAt(linkedName(name));
    return {
      title: "Jekyll",
      contentFolder: root,
      url: [config.text("url")?.replace(/\/$/, ""), config.text("baseurl")].join(""),
      timeZone: config.text("timezone"),
      splitsTagsAtSpaces: true,
      hasHtmlPosts: IN_POSTS.test(folder.posts),
      syntax: {
        rules: [...LIQUID_RULES, ...KRAMDOWN_RULES, ATTRIBUTE_LIST_RULE],
        codeRules: LIQUID_CODE_RULES,
        siteVariables: config,
        isKramdown: true,
        hasDefinitionLists: true,
        hasEmoji: config.list("plugins", "gems").includes("jemoji"),
        hasLineBreaks: isTrue(config.group("kramdown").text("hard_wrap") ?? ""),
      },
      defaults,
      ignores(real) {
        const name = linkedName(real);
        const path = pathBelow(root, name);
        const pattern = excluded.find((one) => one && path?.startsWith(one)) ?? findGlob(name);
        return pattern && `"${pattern}" under exclude, in ${configName}`;
      },
      withholds: (name) =>
        IN_POSTS.test(linkedName(name)) && !POST_NAME.test(stemOf(name))
          ? "Jekyll reads only posts whose name starts with a date, as 2024-06-30-name.md"
          : undefined,
      oldPaths(post) {
        const { name } = post.file;
        const fields = post.fields.withDefaults(defaults(name));
        return pathsOf(post, posix.relative(source, linkedName(name)), fields, config);
      },
    };
  },
};
