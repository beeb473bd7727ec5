// Makes an application's resume and cover letter from one edition of the site.

import type { Printable } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import { editionUrl, inEdition } from "../../model/i18n/languages";
import { isOnSite } from "../../model/resume/ownLinks";
import type { ResumeDocument } from "../../model/resume/resumeDocument";
import { shortUrl } from "../../model/site/contacts";
import type { Site } from "../../model/site/site";
import { resumeDocumentOf } from "../resume/resumeDocument";
import { unknownSections } from "../resume/sectionOrder";
import type { WrittenApplication } from "../schema/application";
import { includesName } from "../schema/jsonSchema";
import type { SourceFile } from "../schema/source";
import type { LoadedEdition } from "../site/readEdition";
import { toLink, toWebUrl } from "../text/links";
import { letterOf } from "./letter";
import { type Choice, select } from "./selection";

/** An application is how its reader finds the site, so the contacts always name it. */
function withSiteContact(document: ResumeDocument, { url, prefix }: Site): ResumeDocument {
  const { contacts } = document;
  if (!url || contacts.some(({ link }) => link && isOnSite(link, url))) return document;
  const link = editionUrl({ url, prefix });
  return { ...document, contacts: [...contacts, { text: shortUrl(url), link }] };
}

export function tailor(
  { tag, written, source }: { tag: string; written: WrittenApplication; source: SourceFile },
  editions: [own: LoadedEdition, first: LoadedEdition],
  report: Report,
): { resume: Printable; letter?: Printable; choices: Choice[]; sections?: string[] } {
  const [edition] = editions;
  const { site, pdf: general } = edition.content;
  const { settings, resume: whole } = edition.written;
  const own = Object.entries(written.pdf).filter(([, value]) => value !== undefined);
  const design: typeof settings.pdf = { ...settings.pdf, ...Object.fromEntries(own) };
  for (const problem of unknownSections(written.pdf.sections, whole, source)) report(problem);
  for (const key of ["summary", "projects"] as const) {
    if (written[key]?.length && design.sections && !includesName(design.sections, key))
      report(
        source.problem("warning", [key], `pdf.sections has no "${key}", so this is not shown.`),
      );
  }

  const { resume, projects, choices } = select(written, source, editions, report);
  const { label = resume.basics.label, summary = resume.basics.summary } = written;
  const content = {
    ...edition.forPrint,
    resume: { ...resume, basics: { ...resume.basics, label, summary } },
    projects: projects.map((project) => {
      const path = project.path && inEdition(site.prefix, project.path);
      return { ...project, link: site.url && path && site.url + path.slice(1) };
    }),
  };
  const document = withSiteContact(resumeDocumentOf(content, design.sections), site);
  const siteUrl = site.url ?? toWebUrl(toLink(whole.basics.url ?? "") ?? "")?.href;
  const linkTag = siteUrl ? { siteUrl, tag } : undefined;
  const printable = { ...general, document, design, linkTag, file: source.file };
  return {
    choices,
    sections: design.sections,
    // An application's fit is its own matter, even where the site's settings ask for it.
    resume: { ...printable, pagesAt: source.namedAt(["pdf", "pages"]) },
    letter: written.letter
      ? {
          ...printable,
          document: letterOf(document, written.letter, written.company, site.words),
          design: { ...design, pages: undefined },
        }
      : undefined,
  };
}
