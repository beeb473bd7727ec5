// An Obsidian vault, optionally published with Obsidian Publish or Quartz.
import { posix } from "node:path";
import ignore from "ignore";
import type { Syntax } from "../documents/syntax/syntax";
import { isTrue } from "../privacy/flags";
import { type Blog, CONFIDENCE, type Engine } from "./engine";
import { type EngineFolder, failOnUnsupportedRule } from "./engineFolder";
import { globFinder, pathBelow } from "./patterns";
import { propertyIn, stringsIn, withoutComments } from "./scripts";

const QUARTZ_FILES = ["quartz.config.yaml", "quartz.config.ts", "quartz.config.default.yaml"];

const SYNTAX: Syntax = {
  rules: [[/\^[a-z\d-]+$/imy, () => ""]],
  hasWikiLinks: true,
  highlights: "anywhere",
  hasTagLines: true,
  hasLineBreaks: true,
};

function readScript(name: string, written: string) {
  const script = withoutComments(written);
  const patterns = propertyIn(script, "ignorePatterns") ?? "[]";
  const filters = propertyIn(script, "filters") ?? "[]";
  if (!/^[[\],\s]*$/.test(filters.replace(/(\w+\.)?(RemoveDrafts|ExplicitPublish)\(\)/g, "")))
    failOnUnsupportedRule(name, `filters: ${filters}`);
  return {
    ignored: stringsIn(patterns) ?? failOnUnsupportedRule(name, `ignorePatterns: ${patterns}`),
    isExplicit: filters.includes("ExplicitPublish"),
    hasLineBreaks: script.includes("HardLineBreaks"),
    host: stringsIn(propertyIn(script, "baseUrl") ?? "")?.[0],
    isLowerCase: false,
  };
}

function readQuartz(folder: EngineFolder) {
  const file = folder.file(...QUARTZ_FILES);
  if (!file) return undefined;
  if (file.name.endsWith(".ts")) return readScript(file.name, folder.text(file));
  const { fields } = folder.data(file, /ignorePatterns|explicit-publish/);
  const hasPlugin = (name: string) =>
    fields
      .items("plugins")
      .some(
        ({ fields: plugin }) =>
          plugin.text("source")?.includes(name) && isTrue(plugin.text("enabled") ?? "true"),
      );
  return {
    ignored: fields.group("configuration").list("ignorePatterns"),
    isExplicit: hasPlugin("explicit-publish"),
    hasLineBreaks: hasPlugin("hard-line-breaks"),
    host: fields.group("configuration").text("baseUrl"),
    isLowerCase: true,
  };
}

function openQuartz(folder: EngineFolder): Partial<Blog> {
  const quartz = readQuartz(folder);
  if (!quartz) return {};
  const content = folder.holdsPosts("content") ? folder.path("content") : folder.posts;
  const findPattern = globFinder(content, quartz.ignored);
  const gitIgnores = [folder.root, content].map((at) => {
    const file = folder.file(posix.relative(folder.root, `${at}/.gitignore`));
    return { at, rules: ignore().add(folder.text(file)) };
  });
  // A rule that ignores the whole content folder is meant for git only, not to hide the notes.
  const isGitIgnored = (name: string) =>
    gitIgnores.some(({ at, rules }) => {
      const [path, whole] = [pathBelow(at, name), pathBelow(at, `${content}/a.md`) ?? "a.md"];
      return path && pathBelow(content, name) && rules.ignores(path) && !rules.ignores(whole);
    });
  const slugOf = (path: string) => {
    const slug = path.replace(/\s/g, "-").replaceAll("&", "-and-").replaceAll("%", "-percent");
    const plain = slug.replace(/[?#]|\.md$/g, "").replace(/(^|\/)_?index(\.md)?$/, "$1");
    return posix.join("/", quartz.isLowerCase ? plain.toLowerCase() : plain);
  };
  return {
    title: "Quartz",
    syntax: { ...SYNTAX, hasLineBreaks: quartz.hasLineBreaks || folder.has(".obsidian") },
    contentFolder: content,
    url: quartz.host && `https://${quartz.host.replace(/^https?:\/\//, "")}`,
    ignores(name) {
      const pattern = findPattern(name);
      if (pattern) return `"${pattern}" in Quartz's ignorePatterns`;
      return isGitIgnored(name) ? ".gitignore, which Quartz follows" : undefined;
    },
    withholds: (_, fields) =>
      quartz.isExplicit && !fields.list("publish").some(isTrue)
        ? `no "publish: true", which Quartz's ExplicitPublish asks for`
        : undefined,
    oldPaths: ({ file, fields }) =>
      [posix.relative(content, file.name), ...fields.list("permalink", "aliases", "alias")].map(
        slugOf,
      ),
  };
}

export const obsidian: Engine = {
  detect(folder) {
    const isQuartz = folder.has(...QUARTZ_FILES);
    if (isQuartz && folder.holdsPosts("content")) return CONFIDENCE.configuration;
    return isQuartz || folder.has(".obsidian") ? CONFIDENCE.vault : undefined;
  },
  open(folder) {
    const vault = ["content", "."].find((at) => folder.has(`${at}/.obsidian`)) ?? ".";
    const { fields: publish } = folder.data(
      folder.file(`${vault}/.obsidian/publish.json`),
      /cluded/,
    );
    const [findIncluded, findExcluded] = ["included", "excluded"].map((key) =>
      globFinder(
        folder.path(vault),
        publish.list(key).map((one) => one.replace(/\W/g, "\\$&")),
      ),
    );
    const quartz = openQuartz(folder);
    return {
      title: "Obsidian",
      syntax: SYNTAX,
      findsFilesByName: true,
      splitsTagsAtSpaces: true,
      optInKeys: ["share", "public", "published"],
      includes: (name) => findIncluded?.(name) !== undefined,
      ...quartz,
      withholds: (name, fields) =>
        findExcluded?.(name) && !fields.list("publish").some(isTrue)
          ? "a folder that Obsidian Publish excludes"
          : quartz.withholds?.(name, fields),
    };
  },
};
