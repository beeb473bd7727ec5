// A project's URL and its write-up both hang on its name, so they must follow a new one.
import type { Form, Texts } from "../../../content/edit/form/form";
import { fileForm } from "../../../content/edit/form/forms";
import { dataFileOf } from "../../../content/edit/text/dataFile";
import type { Path } from "../../../content/schema/source";
import { tabPath } from "../../../model/pages/routes";
import { slugOf } from "../../../model/pages/slugs";
import { textOf } from "../state/files";
import { sinceFocus, urlMover } from "../state/moveUrl";
import { currentSite, formOf, resumeSource } from "../state/site";

const nameIn = (resume: Form, index: PropertyKey) => resume.text(["projects", index, "name"]) ?? "";

const slugIn = (resume: Form, index: PropertyKey) =>
  slugOf(resume.text(["projects", index, "slug"]) || nameIn(resume, index)) || "project";

export function projectPageOf(index: PropertyKey = -1) {
  const name = nameIn(formOf(resumeSource()), index);
  return currentSite().projectPages.find((page) => page.name === name);
}

/** Returns a function that makes all that refers to a project, as it is now, follow the resume. */
function followerOf(index: PropertyKey) {
  const { documents, languages } = currentSite();
  const name = nameIn(formOf(resumeSource()), index);
  // The starter's "Example Project" was never anybody's link.
  const isPublished = projectPageOf(index)?.isPublished && !/^Example\b/.test(name);
  const moveUrls =
    isPublished && urlMover(tabPath("project"), slugIn(formOf(resumeSource()), index));
  const { file } = documents.find((one) => !one.language && one.project === name) ?? {};
  const writeUp =
    file && !dataFileOf(file, textOf(file)).problem && fileForm("writeUps", file, languages);
  const textAt = (key: string) => (writeUp && formOf(writeUp).text([key])) || "";
  const joinedBy =
    !textAt("project") && slugOf(textAt("title")) === slugOf(name) ? "title" : "project";

  let lastName = name;
  return (texts: Texts) => {
    const resume = formOf(resumeSource(), texts);
    if (moveUrls) moveUrls(texts, slugIn(resume, index));
    if (writeUp && [lastName, nameIn(resume, index)].some((one) => one !== name))
      formOf(writeUp, texts).write([joinedBy], nameIn(resume, index));
    lastName = nameIn(resume, index);
  };
}

export function followRename(
  texts: Texts,
  [section, index = -1, key]: Path,
  write: () => void,
): void {
  const isRename = section === "projects" && (key === "name" || key === "slug");
  const follow = isRename && sinceFocus(() => followerOf(index));
  write();
  if (follow) follow(texts);
}
