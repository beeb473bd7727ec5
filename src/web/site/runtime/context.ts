import { createContext, use } from "react";
import type { Language } from "../../../model/i18n/languages";
import type { WordGroup, WordGroups } from "../../../model/i18n/words";
import { memoize } from "../../../model/memoize";
import type { Page, PageKind } from "../../../model/pages/page";
import type { PageData } from "../../../model/pages/pageData";
import type { Preload } from "../../../model/site/picture";
import type { Shell } from "../../../model/site/shell";
import type { Resume } from "../../../model/site/site";
import type { ChunkLoader } from "./loading/chunkLoader";
import type { Navigation } from "./navigation/navigation";
import { urlOf } from "./navigation/urls";
import { type Store, useStore } from "./store";
import type { View } from "./view";

/**
 * The context value never changes; changing state lives in stores. Any context change would make
 * React discard the prerendered markup of a feature whose chunk is still loading.
 */
export interface Runtime {
  shell: Shell;
  view: Store<View>;
  chunks: ChunkLoader;
  /** What the first page carried. Only `hompy dev` changes it, and `shell`, in place. */
  data: PageData;
  /** Views besides `view`: the Portfolio window keeps its page while the URL names another. */
  otherViews?: Set<Store<View>>;
  /** Only in the renderer, where images add themselves to it. */
  preloads?: Preload[];
  /** Absent in the renderer. */
  navigation?: Navigation;
  /** Set on a site with several languages. */
  editions?: Record<"go" | "prefetch", (language: Language) => void>;
}

export const RuntimeContext = createContext<Runtime | undefined>(undefined);

/** Changes when `hompy dev` has put a new build into the runtime, so that all its users render. */
export const RevisionContext = createContext(0);

function required<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new Error(`This page has no ${name}.`);
  return value;
}

export function useRuntime(): Runtime {
  use(RevisionContext);
  return required(use(RuntimeContext), "runtime");
}

export function useShell(): Shell {
  return useRuntime().shell;
}

export const desktopOf = (shell: Shell) => required(shell.desktop, "windowed desktop");

export function useView(): View {
  return useStore(useRuntime().view);
}

export function usePage<Kind extends PageKind>(kind: Kind): Page<Kind> {
  const { page } = useView();
  return required(page.kind === kind ? (page as Page<Kind>) : undefined, kind);
}

export function useResume(): Resume {
  return required(useView().resume, "resume");
}

type Merged<Groups> = Groups extends [infer First extends WordGroup, ...infer Rest]
  ? WordGroups[First] & Merged<Rest>
  : unknown;

/** Cached, because merging groups on every render was a fifth of a page's rendering. */
const merged = memoize((first: object) => memoize((second: object) => ({ ...first, ...second })));

/** Pass string literals: the package build finds a chunk's UI strings by scanning these calls. */
export function useWords<Groups extends WordGroup[]>(...groups: Groups): Merged<Groups> {
  const { words } = useRuntime().chunks;
  return groups
    .map((group): object => required(words[group], group))
    .reduce((all, one) => merged(all)(one)) as Merged<Groups>;
}

export function useUrl(path: string): string {
  return urlOf(useShell(), path);
}
