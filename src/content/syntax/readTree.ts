import { extensionOf, type OwnerFile } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import { decodeFile } from "../folder/decodeText";
import { parseData } from "./parseData";
import { type ReportAtLine, type Tree, UnreadableError } from "./tree";

export interface ParsedFile {
  file: string;
  tree: Tree;
}

export function readDataTree(
  { name: file, bytes }: OwnerFile,
  report: Report,
): ParsedFile | undefined {
  const reportAt: ReportAtLine = (severity, line, message) =>
    report({ severity, file, line, message });
  try {
    return { file, tree: parseData(decodeFile(bytes), extensionOf(file) === "json", reportAt) };
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    report({ severity: "error", file, line: error.line, message: error.message });
    return undefined;
  }
}
