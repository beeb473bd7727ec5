import { LRUCache } from "lru-cache";
import { extensionOf, type OwnerFile } from "../../model/build/files";
import type { Diagnostic, Report } from "../../model/build/problems";
import { decodeFile } from "../folder/decodeText";
import { parseData } from "./parseData";
import { type ReportAtLine, type Tree, UnreadableError } from "./tree";

export interface ParsedFile {
  file: string;
  tree: Tree;
}

interface Parse {
  bytes: Uint8Array;
  parsed?: ParsedFile;
  problems: Diagnostic[];
}

/** By file name. On a save, `hompy dev` reads every file again, and only one has changed. */
const lastParses = new LRUCache<string, Parse>({ max: 200 });

function parse({ name: file, bytes }: OwnerFile): Parse {
  const problems: Diagnostic[] = [];
  const reportAt: ReportAtLine = (severity, line, message) =>
    problems.push({ severity, file, line, message });
  try {
    const tree = parseData(decodeFile(bytes), extensionOf(file) === "json", reportAt);
    return { bytes, parsed: { file, tree }, problems };
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    problems.push({ severity: "error", file, line: error.line, message: error.message });
    return { bytes, problems };
  }
}

export function readDataTree(file: OwnerFile, report: Report): ParsedFile | undefined {
  const last = lastParses.get(file.name);
  const result = last && Buffer.compare(last.bytes, file.bytes) === 0 ? last : parse(file);
  lastParses.set(file.name, result);
  for (const problem of result.problems) report(problem);
  return result.parsed;
}
