// The command line's grammar: words, quotes, | and ; and &&. Pure, and linear in the line's length.

export interface Token {
  text: string;
  /** Whether the token has an unquoted `*`. */
  isPattern: boolean;
}

export interface Pipeline {
  commands: Token[][];
  /** Whether the pipeline follows `&&`. */
  needsSuccess: boolean;
}

export type Parsed =
  { pipelines: Pipeline[] } | { error: "openQuote" | "missingCommand" | "readOnly"; sign?: string };

/** Opening quotes and their closers. Phone keyboards type curly quotes. */
const CLOSERS: Record<string, string | undefined> = {
  '"': '"',
  "'": "'",
  "“": "”“",
  "”": "”“",
  "‘": "’‘",
};
/** A backslash escapes only these. Elsewhere it is literal, as in a Windows path. */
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
  /** A `|` or `&&` that has no command after it yet. */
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

  /** Returns the operator that lacks a command, if any. */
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
    const [char, next] = [line.charAt(at), line.charAt(at + 1)];
    if (closers) {
      if (closers.includes(char)) closers = undefined;
      else add(char);
    } else if (char === "\\" && SPECIAL.test(next)) {
      add(line.charAt(++at));
    } else if (CLOSERS[char]) {
      closers = CLOSERS[char];
      add("");
    } else if (char === ">" || char === "<") {
      return { error: "readOnly" };
    } else if (char === "|" || char === ";" || char + next === "&&") {
      const sign = endCommand(char === "&" ? line.slice(at, ++at + 1) : char);
      if (sign) return { error: "missingCommand", sign };
    } else if (/\s/.test(char)) {
      endWord();
    } else {
      add(char, char === "*");
    }
  }
  if (closers) return { error: "openQuote" };
  const sign = endCommand(";");
  return sign ? { error: "missingCommand", sign } : { pipelines };
}
