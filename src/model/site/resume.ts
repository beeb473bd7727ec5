import type { RichText } from "../text/richText";
import type { Resume } from "./site";

/** The accomplishments that a resume lists. Beside an Awards section they would mostly repeat it. */
export function resumeAccomplishments({
  accomplishments,
  history,
}: Pick<Resume, "accomplishments" | "history">): RichText[] {
  return history.some(({ topic }) => topic === "awards") ? [] : accomplishments;
}
