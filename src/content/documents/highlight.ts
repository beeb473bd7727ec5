import { refractor, type Syntax } from "refractor/core";
import type { DocumentNode, TokenKind } from "../../model/text/document";

/** Some grammars take quadratic time, so longer code is not highlighted. */
const MAX_CHARACTERS = 30_000;
const LONG_LINE = /^.{1000}/m;

const CLASSES: Record<TokenKind, string> = {
  keyword: "keyword tag atrule important selector directive instruction",
  string: "string char attr-value regex url template-string",
  comment: "comment prolog doctype cdata shebang",
  number: "number boolean constant symbol",
  name: "function property attr-name key variable macro title",
  type: "class-name builtin namespace register",
  inserted: "inserted",
  deleted: "deleted",
};
const KINDS = new Map(
  Object.entries(CLASSES).flatMap(([kind, names]) =>
    names.split(" ").map((name) => [name, kind as TokenKind]),
  ),
);

const ALIASES: Record<string, string> = {
  bash: "zsh",
  "shell-session": "console terminal",
  cpp: "c++ cc hpp",
  csharp: "c#",
  nasm: "asm assembly x86asm",
  rust: "rs",
  go: "golang",
  powershell: "ps1 pwsh",
  markup: "vue svelte astro",
  wasm: "wat",
  json5: "jsonc",
};

const GRAMMARS = new Map(
  Object.values(
    import.meta.glob<Syntax>("/node_modules/refractor/lang/*.js", {
      eager: true,
      import: "default",
    }),
  ).flatMap((grammar) => {
    const { displayName, aliases = [] } = grammar;
    const names = [displayName, ...aliases, ...(ALIASES[displayName]?.split(" ") ?? [])];
    return names.map((name) => [name, grammar]);
  }),
);

/** Grammars are registered lazily, since registering all of them takes a third of a second. */
function registerGrammar(language: string): string | undefined {
  const grammar = GRAMMARS.get(language);
  if (grammar) refractor.register(grammar);
  return grammar?.displayName;
}

// These extend the HTML grammar, so register them first or output would depend on post order.
for (const language of ["markup", "css", "javascript"]) registerGrammar(language);

/** Prism's own tokens, from which refractor would make a tree of elements at twice the cost. */
type Tokens = string | Tokens[] | { type: string; alias?: string | string[]; content: Tokens };
interface Prism {
  languages: Record<string, object>;
  hooks: { run(name: string, env: object): void };
  tokenize(code: string, grammar?: object): Tokens;
}
const prism = refractor as unknown as Prism;

/** The hooks are how a grammar such as PHP's or JSX's embeds another. */
function tokenize(code: string, language: string): Tokens {
  const env = { code, language, grammar: prism.languages[language], tokens: "" as Tokens };
  prism.hooks.run("before-tokenize", env);
  env.tokens = prism.tokenize(env.code, env.grammar);
  prism.hooks.run("after-tokenize", env);
  return env.tokens;
}

/** Returns flat, merged tokens to save bytes: a page has each in both its HTML and its data. */
export function highlight(code: string, language: string): DocumentNode[] {
  const grammar = registerGrammar(language);
  if (!grammar || code.length > MAX_CHARACTERS || LONG_LINE.test(code)) return [code];
  const runs: { text: string; kind?: TokenKind }[] = [];
  function visit(tokens: Tokens, inherited: TokenKind | undefined): void {
    if (typeof tokens === "string") {
      const last = runs.at(-1);
      if (last && last.kind === inherited) last.text += tokens;
      else if (tokens) runs.push({ text: tokens, kind: inherited });
    } else if (Array.isArray(tokens)) {
      for (const one of tokens) visit(one, inherited);
    } else {
      const { type, alias = [], content } = tokens;
      const name = [type].concat(alias).find((one) => KINDS.has(one));
      visit(content, name ? KINDS.get(name) : inherited);
    }
  }
  visit(tokenize(code, grammar), undefined);
  return runs.map(({ text, kind }) => (kind ? { tag: "token", kind, children: [text] } : text));
}
