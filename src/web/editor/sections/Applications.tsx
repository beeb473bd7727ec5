import { fileForm } from "../../../content/edit/form/forms";
import { APPLICATIONS_FOLDER } from "../../../content/folder/fileNames";
import { freeName } from "../../../model/build/files";
import { toTag } from "../../../model/visits/insights";
import { NameForm } from "../form/NameForm";
import { edit } from "../state/edits";
import { formOf, useSite } from "../state/site";
import { go, hrefOf } from "../state/view";
import { t } from "../words/words";

export const applicationName = (file: string) => file.replace(/^.*\/|\.\w+$/g, "");

export function Applications() {
  const { applications, languages, names } = useSite();
  function create(company: string): void {
    const folder =
      names.find((name) => name.toLowerCase() === APPLICATIONS_FOLDER) ?? APPLICATIONS_FOLDER;
    const name = freeName(
      (suffix) => (toTag(company) || "new") + suffix,
      applications.map(applicationName),
    );
    const file = `${folder}/${name}.yaml`;
    const source = fileForm("application", file, languages);
    if (edit((texts) => formOf(source, texts).write(["company"], company)))
      go({ section: "applications", item: file });
  }
  return (
    <div className="form">
      <p className="lead">{t("applicationsAbout")}</p>
      <NameForm label={t("applicationsNew")} action={t("start")} onName={create} />
      <ul className="files">
        {applications.map((file) => (
          <li key={file}>
            <a href={hrefOf({ section: "applications", item: file })}>
              <b>{applicationName(file)}</b>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
