import { useCallback } from "react";
import {
  childrenOf,
  type FileNode,
  filesIn,
  type LocatedNode,
} from "../../../../model/desktop/fileTree";
import { search } from "../../../../model/desktop/searchIndex";
import type { Desk } from "../../ui/appKit/contract";
import { useSearch } from "../../ui/appKit/useSearch";

/** A folder's items, or a query's matches in the whole tree. `items` is undefined while loading. */
export function useListing(
  { read }: Desk,
  root: FileNode | undefined,
  folder: LocatedNode | undefined,
  typed: string,
) {
  const find = useCallback((query: string) => search(query, read), [read]);
  const { data: ids, isCurrent, failure } = useSearch(typed, find);
  if (!typed) return { items: folder && childrenOf(folder), isCurrent: true };
  const byId = new Map(
    root && filesIn({ path: "/", node: root }).map((file) => [file.node.id, file]),
  );
  return {
    items: ids?.flatMap((id) => byId.get(id) ?? []),
    isCurrent,
    failure,
  };
}
