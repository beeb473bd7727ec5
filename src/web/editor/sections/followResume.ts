// Keeps what refers to the resume in step with it: a project's URL, its write-up, and the names in
// applications.
import type { Form, Texts } from "../../../content/edit/form/form";
import { fileForm } from "../../../content/edit/form/forms";
import { isHidden, setHidden } from "../../../content/edit/form/hiding";
import { referencesTo } from "../../../content/edit/form/references";
import { dataFileOf } from "../../../content/edit/text/dataFile";
import type { Path } from "../../../content/schema/source";
import { tabPath } from "../../../model/pages/routes";
import { slugOf } from "../../../model/pages/slugs";
import { textOf } from "../state/files";
import { sinceFocus, urlMover } from "../state/moveUrl";
import { warn } from "../state/notices";
import { currentSite, formOf, resumeSource } from "../state/site";
import { t } from "../words/words";

const nameIn = (resume: Form, index: PropertyKey) => resume.text(["projects", index, "name"]) ?? "";

const slugIn = (resume: Form, index: PropertyKey) =>
  slugOf(resume.text(["projects", index, "slug"]) || nameIn(resume, index)) || "project";

export const projectNamesIn = (resume: Form) =>
  resume.indexes(["projects"]).map((index) => nameIn(resume, index));

export function projectPageOf(index: PropertyKey = -1) {
  const name = nameIn(formOf(resumeSource()), index);
  return currentSite().projectPages.find((page) => page.name === name);
}

export const writeUpOf = (name: string) =>
  currentSite().documents.find(({ language, project }) => !language && project === name)?.file;

const isEditable = (file: string) => !dataFileOf(file, textOf(file)).problem;
const writeUpForm = (file: string, texts?: Texts) =>
  formOf(fileForm("writeUps", file, currentSite().languages), texts);

/** A write-up that loses its project is published as one of its own, unless it is a draft. */
function makeDraft(file: string, texts: Texts): void {
  if (currentSite().documents.find((one) => one.file === file)?.hiddenBy) return;
  if (!isEditable(file)) throw new Error(t("changePageFirst", { file }));
  if (!isHidden(writeUpForm(file, texts), [])) setHidden(writeUpForm(file, texts), ["draft"], true);
}

/** Returns a function that makes a project's URL and write-up, as they are now, follow its name. */
function projectFollower(index: PropertyKey) {
  const old = formOf(resumeSource());
  const name = nameIn(old, index);
  // The starter's "Example Project" was never anybody's link.
  const isPublished = projectPageOf(index)?.isPublished && !/^Example\b/.test(name);
  const moveUrls = isPublished && urlMover(tabPath("project"), slugIn(old, index));
  const file = writeUpOf(name);
  const isWithheld =
    isHidden(old, ["projects", index]) || /pdf/i.test(old.text(["projects", index, "only"]) ?? "");
  const textAt = (key: string) => (file && writeUpForm(file).text([key])) || "";
  const joinedBy =
    !textAt("project") && slugOf(textAt("title")) === slugOf(name) ? "title" : "project";

  let wasRenamed = false;
  return (texts: Texts) => {
    const resume = formOf(resumeSource(), texts);
    const next = nameIn(resume, index);
    if (moveUrls) moveUrls(texts, slugIn(resume, index));
    wasRenamed ||= next !== name;
    if (file && isWithheld && !(slugOf(next) && isEditable(file))) makeDraft(file, texts);
    if (file && wasRenamed && isEditable(file)) writeUpForm(file, texts).write([joinedBy], next);
  };
}

function followerOf(path: Path) {
  const { applications, languages } = currentSite();
  const [section, index = -1, key] = path;
  const forms = applications
    .filter(isEditable)
    .map((file) => formOf(fileForm("application", file, languages)));
  const followNames = referencesTo(formOf(resumeSource()), path, forms);
  const followProject =
    section === "projects" && (key === "name" || key === "slug") && projectFollower(index);
  return (texts: Texts) => {
    followNames(formOf(resumeSource(), texts), (source) => formOf(source, texts));
    if (followProject) followProject(texts);
  };
}

export function followResume(texts: Texts, path: Path, write: () => void): void {
  const resume = formOf(resumeSource(), texts);
  const isText = resume.at(path).field.kind === "text" && !resume.at(path).field.control;
  const follow = isText && sinceFocus(`${path}`, () => followerOf(path));
  const projects = `${path}` === "projects" ? projectNamesIn(resume) : [];
  write();
  if (follow) follow(texts);
  const left = projects[0] ? projectNamesIn(resume) : [];
  for (const file of projects.flatMap((name) => (!left.includes(name) && writeUpOf(name)) || [])) {
    makeDraft(file, texts);
    warn(t("pageIsDraft", { file }));
  }
}
