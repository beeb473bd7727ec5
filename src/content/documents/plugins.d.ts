declare module "markdown-it-footnote" {
  export default function plugin(markdown: import("markdown-it").MarkdownIt): void;
}

declare module "markdown-it-mark" {
  export default function plugin(markdown: import("markdown-it").MarkdownIt): void;
}

declare module "markdown-it-abbr" {
  export default function plugin(markdown: import("markdown-it").MarkdownIt): void;
}

declare module "markdown-it-deflist" {
  export default function plugin(markdown: import("markdown-it").MarkdownIt): void;
}

declare module "markdown-it-emoji" {
  export function full(markdown: import("markdown-it").MarkdownIt, options: object): void;
}
