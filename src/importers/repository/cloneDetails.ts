// What GitHub would say about a repository, worked out from a clone's files.
import { parse as parseToml } from "smol-toml";
import { z } from "zod";
import { decodeText } from "../../content/folder/decodeText";
import { extensionOf } from "../../model/build/files";
import { groupBy } from "../../model/pages/paging";
import { oneLine } from "./repository";

const LANGUAGES = new Map(
  `C c, C++ cpp cc cxx hpp, C# cs, Clojure clj, Cuda cu, Dart dart, Elixir ex, Go go, Haskell hs,
  Java java, JavaScript js jsx mjs, Julia jl, Kotlin kt, Lua lua, OCaml ml, Perl pl pm, PHP php,
  Python py ipynb, R r, Ruby rb, Rust rs, Scala scala, Shell sh, Solidity sol, Svelte svelte,
  Swift swift, TypeScript ts tsx, Verilog v sv, Vue vue, Zig zig`
    .split(/,\s+/)
    .map((row) => row.split(" "))
    .flatMap(([language = "", ...extensions]) => extensions.map((one) => [one, language] as const)),
);
/** A manifest lists many, for a registry's search. */
const MAX_KEYWORDS = 6;
const NOT_OWN_CODE = /(^|\/)(vendor|node_modules|third.party|dist|docs?|examples?|t|tests?)\//i;

/** The language with the most files. */
export function languageOf(paths: string[]): string | undefined {
  const own = paths.filter((path) => !NOT_OWN_CODE.test(path));
  const groups = groupBy(own, (path) => [LANGUAGES.get(extensionOf(path)) ?? []].flat());
  return [...groups].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

const text = z.string().transform(oneLine).catch(undefined);
const details = z.object({
  description: text,
  homepage: text,
  keywords: z.array(z.string()).catch([]),
});

/** The description, home page and keywords in npm's, Cargo's or Python's manifest. */
export function manifestOf(read: (name: string) => Uint8Array | undefined) {
  const tables = ["Cargo.toml", "pyproject.toml", "package.json"].flatMap((name) => {
    try {
      const source = decodeText(read(name) ?? new Uint8Array());
      const data = name.endsWith(".json") ? JSON.parse(source) : parseToml(source);
      return details.parse(data.package ?? data.project ?? data.tool?.poetry ?? data);
    } catch {
      return [];
    }
  });
  const { description, homepage, keywords = [] } = tables.find((one) => one.description) ?? {};
  return { description, homepage, topics: keywords.slice(0, MAX_KEYWORDS) };
}
