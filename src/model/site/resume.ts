import type { RichText } from "../text/richText";
import type { Resume } from "./site";

/** The accomplishments to list on a resume: none beside Awards, which they would mostly repeat. */
export function resumeAccomplishments({
  accomplishments,
  history,
}: Pick<Resume, "accomplishments" | "history">): RichText[] {
  return history.some(({ topic }) => topic === "awards") ? [] : accomplishments;
}
