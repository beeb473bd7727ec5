import { type FileNode, findTyped } from "../../../../model/desktop/fileTree";

interface Sources {
  commands: string[];
  /** What `open` takes besides paths. */
  apps: string[];
  root: FileNode | undefined;
  folder: string;
}

function commonStart([first = "", ...rest]: string[]): string {
  const letters = [...first];
  while (!rest.every((one) => one.startsWith(letters.join("")))) letters.pop();
  return letters.join("");
}

/** Completes the last word of `line` as far as it is certain. `choices` are what is left to choose from. */
export function complete(
  line: string,
  { commands, apps, root, folder }: Sources,
): { line: string; choices: string[] } {
  const words = (line.split(/[|;&]/).at(-1) ?? "").trimStart().split(/\s+/);
  const word = words.at(-1) ?? "";
  const start = word.slice(word.lastIndexOf("/") + 1);
  const above = word.slice(0, word.length - start.length);
  const files = (root && findTyped(root, folder, above)?.node.children) ?? [];
  const names =
    words.length === 1
      ? commands
      : [
          ...files.flatMap(({ name, children }) =>
            children ? `${name}/` : words[0] === "cd" ? [] : name,
          ),
          ...(words[0] === "open" && !above ? apps : []),
        ];
  const matches = names.filter((name) => name.startsWith(start.toLowerCase())).sort();
  if (matches.length === 0) return { line, choices: [] };
  const common = commonStart(matches);
  const isWhole = matches.length === 1 && !common.endsWith("/");
  return {
    line: line.slice(0, line.length - start.length) + common + (isWhole ? " " : ""),
    choices: matches.length > 1 ? matches : [],
  };
}
