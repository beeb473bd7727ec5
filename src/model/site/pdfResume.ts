import type { Owner, Resume } from "./site";

/** In the order of a PDF whose settings name none. */
export const PDF_SECTIONS = [
  ...["summary", "work", "education", "certificates", "awards", "volunteer", "publications"],
  ...["references", "skills", "languages", "interests", "accomplishments", "projects"],
] as const;

export type PdfSection = (typeof PDF_SECTIONS)[number];

/** What the PDF shows. It is no part of the `Site`, since it may hold what no page does. */
export interface PdfResume
  extends Pick<
    Resume,
    "introduction" | "history" | "skills" | "accomplishments" | "projectGroups"
  > {
  owner: Pick<Owner, "name" | "label" | "email" | "contacts" | "langs">;
  sections: readonly PdfSection[];
}
