import sharp from "sharp";
import { load, problemsOf } from "./content";

export const png = (width = 40, height = 30, background = "#c33") =>
  sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();

/** A document's tree as short markup, with the values that tell its nodes apart. */
export function outlineOf(nodes) {
  return nodes
    .map((node) => {
      if (typeof node === "string") return node;
      const { tag, children, attributes, picture, embed, ...rest } = node;
      const values = [
        ...Object.values({ ...attributes, ...rest }),
        picture?.alt,
        picture?.src,
        embed?.kind,
        embed?.src,
      ];
      const opening = [tag, ...values.filter((value) => value !== undefined && value !== "")].join(
        " ",
      );
      return children.length > 0 ? `<${opening}>${outlineOf(children)}</>` : `<${opening}/>`;
    })
    .join("");
}

/** Loads a diary. A name with no folder is a post's. */
export async function diaryOf(files, settings = "diary: posts") {
  const named = Object.entries(files).map(([name, content]) => [
    name.includes("/") ? name.replace(/^\.\//, "") : `posts/${name}`,
    content,
  ]);
  const result = await load({ "hompy.yaml": settings, ...Object.fromEntries(named) });
  const posts = result.draft.site.diary.map((post) => ({
    ...post,
    body: outlineOf(post.document.nodes),
  }));
  return { ...result, posts, problems: problemsOf(result) };
}

export async function postOf(markdown, files = {}, name = "2024-01-02-a.md") {
  const { posts, problems } = await diaryOf({ [name]: markdown, ...files });
  return { ...posts.find(({ path }) => path.endsWith("/a")), problems };
}

const BLOGS = {
  plain: ["posts", {}],
  jekyll: ["_posts", {}],
  hugo: ["content/posts", { "hugo.toml": "" }],
  hexo: ["source/_posts", {}],
  astro: ["src/content/blog", { "astro.config.mjs": "" }],
  obsidian: ["notes", { ".obsidian/app.json": "{}" }],
  devto: ["posts", {}, "blog: devto"],
  velog: ["posts", {}, "blog: velog"],
};
export const ENGINES = Object.keys(BLOGS);

/** The files of a site with one engine's blog. A name that starts with "./" is the site folder's. */
export function blogFiles(engine, files, settings = "") {
  const [folder, signs, own = ""] = BLOGS[engine];
  const named = Object.entries(files).map(([name, content]) => [
    name.startsWith("./") ? name.slice(2) : `${folder}/${name}`,
    content,
  ]);
  return {
    "hompy.yaml": `diary: ${folder}\n${own}\n${settings}`,
    ...signs,
    ...Object.fromEntries(named),
  };
}

export async function blogOf(engine, files, settings = "") {
  const result = await load(blogFiles(engine, files, settings));
  const posts = result.draft.site.diary.map((post) => ({
    ...post,
    body: outlineOf(post.document.nodes),
  }));
  const withheld = result.diagnostics.filter(({ isWithheld }) => isWithheld);
  return {
    ...result,
    posts,
    slugs: posts.map(({ path }) => path.split("/").at(-1)).sort(),
    withheld: withheld.map(({ file, message }) => `${file}: ${message}`),
    problems: problemsOf(result),
  };
}
