// An inverted index, sharded by ranges of sorted words, so a search fetches only a few parts.
// MiniSearch loads its whole index, and Pagefind needs WebAssembly, which the CSP forbids.
import type { FileText } from "./fileTree";

/** Relative to the site's data folder. */
export const INDEX_FILES = {
  /** The first word of each part. */
  starts: "search/starts.json",
  part: (number: number) => `search/${number}.json`,
  /** Each part's words without postings, for the substring search of `grep`. */
  words: "search/words.json",
};

/** Each word with its postings: a flat list of file ID and weight pairs. */
export type IndexPart = [word: string, postings: number[]][];
export type ReadData = <Data>(name: string) => Promise<Data>;

const TITLE_WEIGHT = 10;
const MAX_TEXT_WEIGHT = 5;
/** Scripts that have no spaces between words, or that attach particles to them. */
const CJK = "[\\p{sc=Hangul}\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー]";
const CJK_RUNS = new RegExp(`${CJK}+`, "gu");
const WORDS = /[\p{L}\p{M}\p{N}]+[+#]*/gu;

/** Folds case and strips accents. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize()
    .toLowerCase()
    .replaceAll("ς", "σ");
}

/** Tokenizes text. CJK runs become overlapping bigrams, so that any substring can be found. */
export function searchTermsOf(text: string): string[] {
  const bigrams = (run: string) => [...run].map((letter, at, all) => letter + (all[at + 1] ?? ""));
  return (
    fold(text)
      .replace(CJK_RUNS, (run) => ` ${bigrams(run).join(" ")} `)
      .match(WORDS) ?? []
  );
}

type Indexed = Pick<FileText, "title" | "lines">;

/** Returns at most `count` parts of similar size. A file's ID is its index in `files`. */
export function buildIndex(files: Indexed[], count: number): IndexPart[] {
  const postings = new Map<string, number[]>();
  /** The postings of the terms in each run of text between spaces. Most runs recur. */
  const known = new Map<string, number[][]>();
  function postingsIn(run: string): number[][] {
    const lists = searchTermsOf(run).map(
      (word) => postings.get(word) ?? (postings.set(word, []).get(word) as number[]),
    );
    known.set(run, lists);
    return lists;
  }
  function add(list: number[], id: number, weight: number, most: number): void {
    const last = list.length - 1;
    if (list[last - 1] === id) list[last] = Math.min((list[last] ?? 0) + weight, most);
    else list.push(id, weight);
  }
  for (const [id, { title, lines }] of files.entries()) {
    for (const line of lines) {
      for (const run of line.split(" "))
        for (const list of known.get(run) ?? postingsIn(run)) add(list, id, 1, MAX_TEXT_WEIGHT);
    }
    for (const list of new Set(postingsIn(title))) add(list, id, TITLE_WEIGHT, Infinity);
  }
  const entries = [...postings].sort(([a], [b]) => (a < b ? -1 : 1));
  const sizeOf = ([word, list]: IndexPart[number]) => word.length + 2 * list.length;
  const share = entries.reduce((sum, entry) => sum + sizeOf(entry), 0) / count;
  const parts: IndexPart[] = Array.from({ length: count }, () => []);
  let filled = 0;
  for (const entry of entries) {
    parts[Math.floor(filled / share)]?.push(entry);
    filled += sizeOf(entry);
  }
  return parts.filter((part) => part.length > 0);
}

/** Each file's highest score among the matching words. `weigh` gives a word's factor, or 0. */
async function weightsIn(parts: number[], weigh: (word: string) => number, read: ReadData) {
  const loaded = await Promise.all(parts.map((part) => read<IndexPart>(INDEX_FILES.part(part))));
  const weights = new Map<number, number>();
  for (const [word, postings] of loaded.flat()) {
    const factor = weigh(word);
    for (let at = 0; factor > 0 && at < postings.length; at += 2) {
      const [id = 0, weight = 0] = postings.slice(at, at + 2);
      weights.set(id, Math.max(weights.get(id) ?? 0, weight * factor));
    }
  }
  return weights;
}

/** The IDs of the files that are in every map, by descending total weight. */
function rankIntersection(weights: Map<number, number>[]): number[] {
  const total = (id: number) => weights.reduce((sum, one) => sum + (one.get(id) ?? 0), 0);
  return [...(weights[0]?.keys() ?? [])]
    .filter((id) => weights.every((one) => one.has(id)))
    .sort((a, b) => total(b) - total(a) || a - b);
}

/** The IDs of the files that match every query word as a prefix, best first. */
export async function search(query: string, read: ReadData): Promise<number[]> {
  const terms = [...new Set(searchTermsOf(query))];
  if (terms.length === 0) return [];
  const starts = await read<string[]>(INDEX_FILES.starts);
  const weightsOf = (term: string) => {
    // One Latin letter is a name, such as C or R. As a prefix it would match nearly every file.
    const matches = (word: string) => (/^\w$/.test(term) ? word === term : word.startsWith(term));
    const parts = [...starts.keys()].filter((part) => {
      const [start = "", next] = starts.slice(part, part + 2);
      return matches(start) || (start < term && (next === undefined || next > term));
    });
    return weightsIn(parts, (word) => (word === term ? 2 : Number(matches(word))), read);
  };
  return rankIntersection(await Promise.all(terms.map(weightsOf)));
}

/** A superset of the files that contain `text`. Undefined if `text` has no indexable word. */
export async function candidatesFor(text: string, read: ReadData): Promise<number[] | undefined> {
  const terms = [...new Set(searchTermsOf(text))];
  if (terms.length === 0) return undefined;
  const words = await read<string[]>(INDEX_FILES.words);
  const weightsOf = (term: string) => {
    const parts = [...words.keys()].filter((part) => words[part]?.includes(term));
    return weightsIn(parts, (word) => Number(word.includes(term)), read);
  };
  return rankIntersection(await Promise.all(terms.map(weightsOf)));
}
