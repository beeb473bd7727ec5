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

type SyntaxNode = ReturnType<typeof refractor.highlight>["children"][number];

/** Returns flat, merged tokens to save bytes: a page has each in both its HTML and its data. */
export function highlight(code: string, language: string): DocumentNode[] {
  const grammar = registerGrammar(language);
  if (!grammar || code.length > MAX_CHARACTERS || LONG_LINE.test(code)) return [code];
  const runs: { text: string; kind?: TokenKind }[] = [];
  function visit(node: SyntaxNode, inherited: TokenKind | undefined): void {
    if (node.type === "element") {
      const names = [node.properties.className].flat();
      const kind = names.map((name) => KINDS.get(String(name))).find(Boolean) ?? inherited;
      for (const child of node.children) visit(child, kind);
    } else if (node.type === "text") {
      const last = runs.at(-1);
      if (last && last.kind === inherited) last.text += node.value;
      else runs.push({ text: node.value, kind: inherited });
    }
  }
  for (const node of refractor.highlight(code, grammar).children) visit(node, undefined);
  return runs.map(({ text, kind }) => (kind ? { tag: "token", kind, children: [text] } : text));
}
