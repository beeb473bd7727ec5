export const ENGINE_NAMES = [
  ...["jekyll", "hugo", "hexo", "astro", "obsidian", "devto", "velog", "plain"],
] as const;

export type EngineName = (typeof ENGINE_NAMES)[number];
