import { memoize } from "../memoize";
import type { DocumentNode } from "./document";

/**
 * Maps a document's blocks with a cache. From one `hompy dev` build to the next, a document is the
 * same object, or else most of its blocks are: only those with local links or pictures are new.
 */
export function perBlock<Value>(compute: (block: DocumentNode) => Value) {
  const ofBlock = memoize((block: Exclude<DocumentNode, string>) => compute(block));
  return memoize((nodes: DocumentNode[]) =>
    nodes.map((node) => (typeof node === "string" ? compute(node) : ofBlock(node))),
  );
}
