import type { Owner, Resume } from "./site";

/** In the default order. */
export const PDF_SECTIONS = [
  ...["summary", "work", "education", "certificates", "awards", "volunteer", "publications"],
  ...["references", "skills", "languages", "interests", "accomplishments", "projects"],
] as const;

export type PdfSection = (typeof PDF_SECTIONS)[number];

/** The PDF's content. It is not in the `Site`, because it may have entries that no page shows. */
export interface PdfResume
  extends Pick<
    Resume,
    "introduction" | "history" | "skills" | "accomplishments" | "projectGroups"
  > {
  owner: Pick<Owner, "name" | "label" | "email" | "contacts" | "langs">;
  sections: readonly PdfSection[];
}
