import type { CalloutKind } from "../../model/text/document";

/** The names that GitHub, Obsidian and the common themes give to each kind. */
const NAMES: Record<CalloutKind, string> = {
  note: "note info abstract summary tldr todo example primary",
  tip: "tip success check done",
  important: "important question help faq",
  warning: "warning warn attention",
  caution: "caution danger error bug failure fail missing",
};

export function calloutKindOf(name: string): CalloutKind | undefined {
  const kinds = Object.keys(NAMES) as CalloutKind[];
  return kinds.find((kind) => NAMES[kind].split(" ").includes(name.toLowerCase()));
}
