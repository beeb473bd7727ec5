// An inverted index in parts, each a run of the sorted words. A search fetches only its own words' parts.
import type { FileText } from "./fileTree";

/** Relative to the site's data folder. */
export const INDEX_FILES = {
  /** The first word of each part. */
  starts: "search/starts.json",
  part: (number: number) => `search/${number}.json`,
  /** The words of each part without their files, for finding text inside a word. */
  words: "search/words.json",
};

/** A word, and for each file that has it, the file's number and the word's weight there. */
export type IndexPart = [word: string, postings: number[]][];
export type ReadData = <Data>(name: string) => Promise<Data>;

const TITLE_WEIGHT = 10;
const MAX_TEXT_WEIGHT = 5;
/** These scripts join their words, or join endings to them. */
const JOINED = "[\\p{sc=Hangul}\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー]";
const JOINED_RUNS = new RegExp(`${JOINED}+`, "gu");
const WORDS = /[\p{L}\p{M}\p{N}]+[+#]*/gu;

/** Without case or accents. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize()
    .toLowerCase()
    .replaceAll("ς", "σ");
}

/** Joined text becomes overlapping pairs of letters, so that any part of it can be found. */
export function wordsIn(text: string): string[] {
  const pairsOf = (run: string) => [...run].map((letter, at, all) => letter + (all[at + 1] ?? ""));
  return (
    fold(text)
      .replace(JOINED_RUNS, (run) => ` ${pairsOf(run).join(" ")} `)
      .match(WORDS) ?? []
  );
}

type Indexed = Pick<FileText, "title" | "lines">;

function weighWords({ title, lines }: Indexed) {
  const weights = new Map<string, number>();
  for (const word of wordsIn(lines.join("\n")))
    weights.set(word, Math.min((weights.get(word) ?? 0) + 1, MAX_TEXT_WEIGHT));
  for (const word of new Set(wordsIn(title)))
    weights.set(word, (weights.get(word) ?? 0) + TITLE_WEIGHT);
  return weights;
}

/** At most `count` parts of about one size. A file's number is its place in `files`. */
export function buildIndex(files: Indexed[], count: number): IndexPart[] {
  const postings = new Map<string, number[]>();
  for (const [id, file] of files.entries()) {
    for (const [word, weight] of weighWords(file)) {
      if (!postings.get(word)?.push(id, weight)) postings.set(word, [id, weight]);
    }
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

/** For each file, its greatest weight among the words that `weigh` gives a factor. */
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

/** The files that are in every one of these, the heaviest first. */
function inAll(weights: Map<number, number>[]): number[] {
  const total = (id: number) => weights.reduce((sum, one) => sum + (one.get(id) ?? 0), 0);
  return [...(weights[0]?.keys() ?? [])]
    .filter((id) => weights.every((one) => one.has(id)))
    .sort((a, b) => total(b) - total(a) || a - b);
}

/** The numbers of the files that have a word starting with each word of the query, the best first. */
export async function search(query: string, read: ReadData): Promise<number[]> {
  const terms = [...new Set(wordsIn(query))];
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
  return inAll(await Promise.all(terms.map(weightsOf)));
}

/** Every file that has this text is among these. Undefined when the text has no word to look up. */
export async function candidatesFor(text: string, read: ReadData): Promise<number[] | undefined> {
  const terms = [...new Set(wordsIn(text))];
  if (terms.length === 0) return undefined;
  const words = await read<string[]>(INDEX_FILES.words);
  const weightsOf = (term: string) => {
    const parts = [...words.keys()].filter((part) => words[part]?.includes(term));
    return weightsIn(parts, (word) => Number(word.includes(term)), read);
  };
  return inAll(await Promise.all(terms.map(weightsOf)));
}
