/** To add an engine, name it here. The type checker then asks for its row in `openBlog.ts`. */
export const ENGINE_NAMES = [
  ...["jekyll", "hugo", "hexo", "astro", "obsidian", "devto", "velog", "plain"],
] as const;

export type EngineName = (typeof ENGINE_NAMES)[number];
