import { type FileNode, findByTypedPath } from "../../../../model/desktop/fileTree";

interface Sources {
  commands: string[];
  /** The app names that `open` accepts besides paths. */
  apps: string[];
  /** The names that `run` accepts. */
  demos?: string[];
  root: FileNode | undefined;
  folder: string;
}

function commonPrefix([first = "", ...rest]: string[]): string {
  const letters = [...first];
  while (!rest.every((one) => one.startsWith(letters.join("")))) letters.pop();
  return letters.join("");
}

/** Extends the last word to its matches' common prefix. `choices` has the matches, if several. */
export function complete(
  line: string,
  { commands, apps, demos = [], root, folder }: Sources,
): { line: string; choices: string[] } {
  const words = (line.split(/[|;&]/).at(-1) ?? "").trimStart().split(/\s+/);
  const word = words.at(-1) ?? "";
  const start = word.slice(word.lastIndexOf("/") + 1);
  const parentPath = word.slice(0, word.length - start.length);
  const files = (root && findByTypedPath(root, folder, parentPath)?.node.children) ?? [];
  const names =
    words.length === 1
      ? [...commands, ...demos]
      : words[0] === "run"
        ? demos
        : [
            ...files.flatMap(({ name, children }) =>
              children ? `${name}/` : words[0] === "cd" ? [] : name,
            ),
            ...(words[0] === "open" && !parentPath ? apps : []),
          ];
  const matches = names.filter((name) => name.startsWith(start.toLowerCase())).sort();
  if (matches.length === 0) return { line, choices: [] };
  const common = commonPrefix(matches);
  const isComplete = matches.length === 1 && !common.endsWith("/");
  return {
    line: line.slice(0, line.length - start.length) + common + (isComplete ? " " : ""),
    choices: matches.length > 1 ? matches : [],
  };
}
