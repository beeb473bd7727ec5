import { posix } from "node:path";
import { cascadeFor } from "../documents/cascade";
import { FrontMatterMap } from "../documents/fields";
import { type DocumentFile, momentOf } from "../documents/readFile";
import {
  ESCAPED_SHORTCODE_RULE,
  GOLDMARK_RULE,
  SHORTCODE_RULES,
} from "../documents/syntax/shortcodes";
import { containsPath, stemOf } from "../folder/listing";
import { isTrue } from "../privacy/flags";
import { CONFIDENCE, type Engine } from "./engine";
import { type EngineFolder, failOnUnsupportedRule } from "./engineFolder";
import { configNames, hidingShortcodes, readHugoConfig } from "./hugoConfig";
import { datePlaceholders, fillPattern, globFinder, pathBelow } from "./patterns";

const isOn = (fields: FrontMatterMap, key: string) => isTrue(fields.text(key) ?? "");

const urlize = (text: string) =>
  text
    .trim()
    .replace(/[^\p{L}\p{N}\p{M}\s._/#+~@-]/gu, "")
    .replace(/-?\s+-?/g, "-");

function languagesOf(config: FrontMatterMap) {
  const languages = config.group("languages");
  return languages.all.map(({ key }) => ({ tag: key.toLowerCase(), fields: languages.group(key) }));
}

function ignoredPatterns(config: FrontMatterMap) {
  return config.list("ignoreFiles").map((pattern) => {
    try {
      return { pattern, test: new RegExp(pattern.replace(/^\(\?i\)/, ""), "i") };
    } catch {
      return failOnUnsupportedRule("Hugo's configuration", `ignoreFiles: ${pattern}`);
    }
  });
}

/** Returns a predicate for content files that `module.mounts` excludes. */
function unmounted(config: FrontMatterMap, folder: EngineFolder) {
  const mounts = config
    .group("module")
    .items("mounts")
    .filter(({ fields }) => fields.text("target")?.startsWith("content"))
    .map(({ fields }) => {
      const source = folder.path(fields.text("source") ?? "");
      const globs = fields.list("includeFiles", "files");
      const negated = globs.flatMap((glob) => /^! (.*)/.exec(glob)?.[1] ?? []);
      const included = globs.filter((glob) => !glob.startsWith("! "));
      const findExcluded = globFinder(source, [...fields.list("excludeFiles"), ...negated], {
        bash: true,
      });
      const findIncluded = globFinder(source, included, { bash: true });
      return (name: string) =>
        containsPath(source, name) && !findExcluded(name) && (!included[0] || findIncluded(name));
    });
  return (name: string) => mounts.length > 0 && !mounts.some((has) => has(name));
}

function pathsOf(
  document: DocumentFile,
  path: string,
  prefix: string,
  config: FrontMatterMap,
): string[] {
  const { fields } = document;
  const segments = posix
    .dirname(path)
    .split("/")
    .filter((segment) => segment !== ".");
  const stem = stemOf(path).replace(/\.[a-z]{2}(-\w+)?$/i, "");
  const name = (stem === "index" && segments.pop()) || stem;
  const [section = "", slug, title] = [segments[0], fields.text("slug"), fields.text("title")];
  const permalinks = config.group("permalinks");
  const pattern = permalinks.group("page").text(section) ?? permalinks.text(section);
  const values = {
    ...datePlaceholders(momentOf(document)?.time),
    ...{ section, sections: segments.join("/"), title, filename: name, contentbasename: name },
    ...{ slug: slug ?? title, slugorfilename: slug ?? name, slugorcontentbasename: slug ?? name },
  };
  const patterned = fillPattern(pattern ?? "/:sections/:slugorfilename/", values).map((one) => {
    const cased = isOn(config, "disablePathToLower") ? urlize(one) : urlize(one).toLowerCase();
    return prefix + (isOn(config, "uglyURLs") ? cased.replace(/\/?$/, ".html") : cased);
  });
  const stated = fields.text("url");
  const own = stated
    ? fillPattern(stated.startsWith("/") ? stated : `${prefix}/${stated}`, values)
    : patterned;
  const parent = posix.dirname(own[0] ?? "/");
  const aliases = fields
    .list("aliases")
    .map((one) => posix.join(one.startsWith("/") ? "" : parent, one));
  return [...own, ...aliases];
}

export const hugo: Engine = {
  detect(folder) {
    const isOlder = folder.has("content") && folder.has(...configNames("config"));
    if (!isOlder && !folder.has(...configNames("hugo"), "config/_default")) return undefined;
    return folder.holdsPosts("content") ? CONFIDENCE.configuration : CONFIDENCE.configurationAbove;
  },
  open(folder) {
    const config = readHugoConfig(folder);
    const languages = languagesOf(config);
    const first = config.text("defaultContentLanguage")?.toLowerCase() ?? "en";
    const contentDirs = [...languages, { tag: first, fields: config }].map(({ tag, fields }) => ({
      tag,
      at: folder.path(fields.text("contentDir") ?? config.text("contentDir") ?? "content"),
    }));
    contentDirs.sort(
      (a, b) => b.at.length - a.at.length || Number(b.tag === first) - Number(a.tag === first),
    );
    const dirOf = (name: string) => contentDirs.find(({ at }) => containsPath(at, name));
    const contentFolder = dirOf(folder.posts)?.at;
    const languageOf = (name: string) => {
      const tag = posix.extname(stemOf(name)).slice(1).toLowerCase();
      return languages.some((one) => one.tag === tag) ? tag : (dirOf(name)?.tag ?? first);
    };
    const disabled = [
      ...config.list("disableLanguages").map((tag) => tag.toLowerCase()),
      ...languages.filter(({ fields }) => isOn(fields, "disabled")).map(({ tag }) => tag),
    ];
    const [ignored, isUnmounted] = [ignoredPatterns(config), unmounted(config, folder)];
    const goldmark = config.group("markup", "goldmark");
    const passesMaths = isOn(goldmark.group("extensions", "passthrough"), "enable");
    return {
      title: "Hugo",
      contentFolder,
      url: config.text("baseURL"),
      timeZone: config.text("timeZone"),
      bundles: "subtree",
      hasHtmlPosts: true,
      syntax: {
        rules: [...SHORTCODE_RULES, GOLDMARK_RULE],
        codeRules: [ESCAPED_SHORTCODE_RULE],
        hidingTags: hidingShortcodes(folder),
        siteVariables: config.group("params"),
        hasDefinitionLists: true,
        hasEmoji: isOn(config, "enableEmoji"),
        highlights: isOn(goldmark.group("extensions", "extras", "mark"), "enable")
          ? "anywhere"
          : undefined,
        hasLineBreaks: isOn(goldmark.group("renderer"), "hardWraps"),
        hasMaths: passesMaths,
        hasEscapedMaths: !passesMaths,
      },
      ignores(name) {
        if (!contentFolder || !dirOf(name)) return undefined;
        const pattern = ignored.find(({ test }) => test.test(`/${name}`))?.pattern;
        if (pattern) return `"${pattern}" in Hugo's ignoreFiles`;
        return isUnmounted(name) ? "Hugo's mounts leave it out" : undefined;
      },
      withholds: (name) =>
        disabled.includes(languageOf(name))
          ? `Hugo disables the language ${languageOf(name)}`
          : undefined,
      defaults(name, fields) {
        const language =
          languages.find(({ tag }) => tag === languageOf(name))?.fields ?? new FrontMatterMap();
        const cascades = [language, config].flatMap((one) => cascadeFor(one, name, contentFolder));
        // The `frontmatter` setting can give `publishDate` and `expiryDate` aliases.
        const renamed = ["publishDate", "expiryDate"].flatMap((key) =>
          fields
            .texts(...config.group("frontmatter").list(key))
            .map(({ line, text }) => ({ key, line, tree: text })),
        );
        return cascades.reduce(
          (inner, outer) => inner.withDefaults(outer),
          new FrontMatterMap(renamed),
        );
      },
      oldPaths(document) {
        const { name } = document.file;
        const [dir, tag] = [dirOf(name), languageOf(name)];
        const path = dir && pathBelow(dir.at, name);
        const hasPrefix = tag !== first || isOn(config, "defaultContentLanguageInSubdir");
        return path ? pathsOf(document, path, hasPrefix ? `/${tag}` : "", config) : [];
      },
    };
  },
};
