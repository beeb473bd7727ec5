// The command line's grammar: words, quotes, | and ; and &&. Pure, and linear in the line's length.

export interface Token {
  text: string;
  /** It has a star that is not quoted. */
  isPattern: boolean;
}

export interface Pipeline {
  commands: Token[][];
  /** It follows &&. */
  needsSuccess: boolean;
}

export type Parsed =
  { pipelines: Pipeline[] } | { error: "openQuote" | "missingCommand" | "readOnly"; sign?: string };

/** A phone's keyboard curls the quotes. */
const CLOSERS: Record<string, string | undefined> = {
  '"': '"',
  "'": "'",
  "“": "”“",
  "”": "”“",
  "‘": "’‘",
};
/** Before any other letter a backslash is itself, as in a path of Windows. */
const SPECIAL = /[\s"'“”‘’|;&<>*\\]/;

export function quote(text: string): string {
  return text === "" ? "''" : text.replace(new RegExp(SPECIAL, "g"), "\\$&");
}

export function parse(line: string): Parsed {
  const pipelines: Pipeline[] = [];
  let pipeline: Pipeline = { commands: [], needsSuccess: false };
  let command: Token[] = [];
  let word: Token | undefined;
  let closers: string | undefined;
  /** The | or && that still waits for its command. */
  let waiting: string | undefined;

  function add(text: string, isStar = false): void {
    word ??= { text: "", isPattern: false };
    word.text += text;
    word.isPattern ||= isStar;
  }

  function endWord(): void {
    if (word) command.push(word);
    word = undefined;
  }

  /** Returns the sign that lacks a command, if one does. */
  function endCommand(sign: string): string | undefined {
    endWord();
    if (command.length === 0) return sign === ";" ? waiting : sign;
    pipeline.commands.push(command);
    command = [];
    waiting = sign === ";" ? undefined : sign;
    if (sign !== "|") {
      pipelines.push(pipeline);
      pipeline = { commands: [], needsSuccess: sign === "&&" };
    }
    return undefined;
  }

  for (let at = 0; at < line.length; at++) {
    const [letter, next] = [line.charAt(at), line.charAt(at + 1)];
    if (closers) {
      if (closers.includes(letter)) closers = undefined;
      else add(letter);
    } else if (letter === "\\" && SPECIAL.test(next)) {
      add(line.charAt(++at));
    } else if (CLOSERS[letter]) {
      closers = CLOSERS[letter];
      add("");
    } else if (letter === ">" || letter === "<") {
      return { error: "readOnly" };
    } else if (letter === "|" || letter === ";" || letter + next === "&&") {
      const sign = endCommand(letter === "&" ? line.slice(at, ++at + 1) : letter);
      if (sign) return { error: "missingCommand", sign };
    } else if (/\s/.test(letter)) {
      endWord();
    } else {
      add(letter, letter === "*");
    }
  }
  if (closers) return { error: "openQuote" };
  const sign = endCommand(";");
  return sign ? { error: "missingCommand", sign } : { pipelines };
}
