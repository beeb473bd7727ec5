import { useCallback } from "react";
import { type FileNode, TREE_FILES } from "../../../../model/desktop/fileTree";
import type { Desk } from "./contract";
import { useData } from "./useData";

export function useTree({ read }: Desk) {
  return useData(useCallback(() => read<FileNode>(TREE_FILES.tree), [read]));
}
