// Plugins that ship no types, such as markdown-it-footnote.
declare module "markdown-it-*" {
  export default function plugin(markdown: import("markdown-it").MarkdownIt): void;
}

declare module "markdown-it-emoji" {
  export function full(markdown: import("markdown-it").MarkdownIt, options: object): void;
}
