import { posix } from "node:path";
import { slug as slugOf } from "github-slugger";
import picomatch from "picomatch";
import { FrontMatterMap } from "../documents/fields";
import { DIRECTIVE_RULE } from "../documents/syntax/directives";
import { STYLE_OBJECT_RULE } from "../documents/syntax/jsx";
import { containsPath } from "../folder/listing";
import { collectionFilter, type Script } from "./astroFilters";
import { CONFIDENCE, type Engine } from "./engine";
import { type EngineFolder, failOnUnsupportedRule } from "./engineFolder";
import { pathBelow } from "./patterns";
import { expressionAt, propertyIn, stringsIn, withoutComments } from "./scripts";

const namesOf = (stem: string) =>
  ["mjs", "ts", "js", "mts", "cjs"].map((type) => `${stem}.${type}`);
const CONFIG_FILES = namesOf("astro.config");
const COLLECTION_FILES = ["src/content.config", "src/content/config"].flatMap(namesOf);
const DEFAULT_VALUE = /(\w+): *z\s*\.[^{}:]{0,200}?\.default\( *["']?(\w+)["']? *\)/g;

/** The content collection that holds the posts: its name, folder and definition source. */
function collectionOf(folder: EngineFolder) {
  const file = folder.file(...COLLECTION_FILES);
  const script = withoutComments(folder.text(file));
  const all = [...script.matchAll(/(\w+)["']?\s*[:=]\s*defineCollection\(/g)].map((found) => {
    const [opening, variable = ""] = found;
    const text = expressionAt(script, found.index + opening.length);
    const name = new RegExp(`([\\w-]+)["']?: *${variable}\\b`).exec(script)?.[1] ?? variable;
    const expression = propertyIn(text, "base") ?? `"src/content/${name}"`;
    const constant = new RegExp(`\\b${expression.replace(/\W/g, "")} *= *(["'].*?["'])`).exec(
      script,
    );
    const [base = `src/content/${name}`] =
      stringsIn(expression) ?? stringsIn(constant?.[1] ?? "") ?? [];
    return { name, text, base: folder.path(base), file: file?.name ?? "" };
  });
  const own = all.filter(
    ({ base }) => containsPath(base, folder.posts) || containsPath(folder.posts, base),
  );
  const fallback = { name: posix.basename(folder.posts), text: "", base: folder.posts, file: "" };
  return own.find(({ base }) => base === folder.posts) ?? own[0] ?? fallback;
}

/** The URL prefix of a collection's posts, from a route such as src/pages/blog/[...slug].astro. */
function routeOf(scripts: Script[], collection: string, pages: string): string | undefined {
  const routes = scripts.flatMap(({ name, text }) => {
    const [, route] =
      /^([^[]*)\[(?:\.\.\.)?(?!page\]|tag)\w+\](?:\/index)?\.astro$/.exec(
        pathBelow(pages, name) ?? "",
      ) ?? [];
    const rendersPosts = /\brender\(|<Content\b|<Post/.test(text);
    const score =
      Number(rendersPosts) +
      Number(new RegExp(`["'\`]${collection.replace(/\W/g, ".")}["'\`]`).test(text)) +
      Number(route === `${collection}/` || /^(blog|posts?)\/$/.test(route ?? ""));
    return route === undefined || score < 2 ? [] : [{ route, score }];
  });
  return routes.sort((a, b) => b.score - a.score)[0]?.route;
}

export const astro: Engine = {
  detect(folder) {
    if (!folder.has(...CONFIG_FILES, ...COLLECTION_FILES)) return undefined;
    return folder.holdsPosts("src") ? CONFIDENCE.configuration : CONFIDENCE.configurationAbove;
  },
  open(folder) {
    const config = withoutComments(folder.text(folder.file(...CONFIG_FILES)));
    const { name: collection, text, base, file } = collectionOf(folder);
    const written = propertyIn(text, "pattern") ?? '"**"';
    const patterns = stringsIn(written) ?? failOnUnsupportedRule(file, `pattern: ${written}`);
    const isLoaded = picomatch(
      patterns.filter((one) => !one.startsWith("!")).map((one) => one.replace(/^\.\//, "")),
      { ignore: patterns.filter((one) => one.startsWith("!")).map((one) => one.slice(1)) },
    );
    const defaults = new FrontMatterMap(
      [...text.matchAll(DEFAULT_VALUE)].map(([, key = "", tree]) => ({ key, line: 1, tree })),
    );
    const scripts = folder
      .files("src")
      .filter(({ name, size }) => /\.(astro|[jt]s)$/.test(name) && size < 100_000)
      .map((one) => ({ name: one.name, text: withoutComments(folder.text(one)) }));
    const failedCondition = collectionFilter(collection, scripts);
    const pages = folder.path("src/pages");
    const route = routeOf(scripts, collection, pages);
    const setting = (key: string) => stringsIn(propertyIn(config, key) ?? "")?.[0] ?? "";
    return {
      title: "Astro",
      url: setting("site").replace(/\/$/, "") + setting("base"),
      optInKeys: ["published"],
      syntax: {
        rules: [DIRECTIVE_RULE, STYLE_OBJECT_RULE],
        hasWikiLinks: /wiki-?link|obsidian/i.test(config),
        hasEmoji: /remark-g?emoji/.test(config),
        hasLineBreaks: config.includes("remark-breaks"),
      },
      defaults: () => defaults,
      withholds(name, fields) {
        const path = pathBelow(base, name);
        if (path && !isLoaded(path)) return `it does not match ${written}, in ${file}`;
        return path && failedCondition(fields.withDefaults(defaults));
      },
      oldPaths({ file: { name }, fields }) {
        const stem = name.replace(/(\/index)?\.\w+$/, "");
        const [page, path] = [pathBelow(pages, stem), pathBelow(base, stem)];
        if (page) return [`/${page}/`];
        const id =
          fields.text("slug") ??
          path
            ?.split("/")
            .map((segment) => slugOf(segment))
            .join("/");
        return route !== undefined && id ? [posix.join("/", route, id, "/")] : [];
      },
    };
  },
};
