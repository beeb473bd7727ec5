import { useEffect } from "react";
import type { Texts } from "../../../content/edit/form/form";
import { FORM_FIELDS, fileForm } from "../../../content/edit/form/forms";
import { isHidden, setHidden } from "../../../content/edit/form/hiding";
import type { Path } from "../../../content/schema/source";
import type { DocumentInfo, DocumentKind } from "../../../model/editor/protocol";
import { slugOf } from "../../../model/pages/slugs";
import { MarkdownBody } from "../code/MarkdownBody";
import { Fields } from "../form/Fields";
import { FormView } from "../form/FormView";
import { ProblemList } from "../form/ProblemList";
import { edit } from "../state/edits";
import { fileNamed, useFiles } from "../state/files";
import { folderOf, originalOf } from "../state/media";
import { sinceFocus, urlMover } from "../state/moveUrl";
import { formOf, useSite } from "../state/site";
import { go, hrefOf, showInPreview } from "../state/view";
import { languageName, t } from "../words/words";
import { ItemHead } from "./ItemHead";

const inLanguage = (file: string, language: string) => file.replace(/\.\w+$/, `.${language}$&`);

export function DocumentSection({ kind, file }: { kind: DocumentKind; file: string }) {
  const { documents, languages, problems } = useSite();
  const isOpen = useFiles([file]);
  const info: Partial<DocumentInfo> = documents.find((one) => one.file === file) ?? {};
  const { path, hiddenBy, project, ownSlug = "" } = info;
  useEffect(() => showInPreview(path), [path]);
  const source = fileForm(kind, file, languages);
  // By its name, since a translation that was just made is not in the list yet.
  const language = languages
    .slice(1)
    .find((tag) => file.toLowerCase().includes(`.${tag.toLowerCase()}.`));
  const original = language ? originalOf(file) : file;
  const versions = languages.map((tag, index) => {
    const own = index === 0 ? original : inLanguage(original, tag);
    return {
      tag,
      own,
      exists:
        own === file || documents.some((one) => one.file === own) || Boolean(fileNamed(own)?.text),
    };
  });

  function followSlug(texts: Texts, [key]: Path, write: () => void): void {
    const slugNow = () =>
      slugOf(formOf(source, texts).text(["slug"])?.split("/").findLast(Boolean) ?? "") || ownSlug;
    const isPublished = key === "slug" && path && !hiddenBy;
    // A page whose name another had first is not at its slug.
    const moveUrls =
      isPublished &&
      sinceFocus(file, () =>
        urlMover(
          folderOf(path).slice(0, -1),
          decodeURIComponent(path.slice(folderOf(path).length)),
        ),
      );
    write();
    if (moveUrls) moveUrls(texts, slugNow());
  }

  function translate(own: string): void {
    const isMade = edit((texts) => {
      texts.put(own, texts.get(file));
      setHidden(formOf(fileForm(kind, own, languages), texts), ["draft"], true);
    });
    if (isMade) go({ section: kind, item: own });
  }

  if (isOpen && fileNamed(file)?.text === null && !fileNamed(file)?.error)
    return (
      <p className="form">
        <a href={hrefOf({ section: kind })}>{t("gone", { file })}</a>
      </p>
    );
  // The URL of a translation, or of a project in the resume, is not this file's to choose.
  const keys = Object.keys(FORM_FIELDS[kind].fields ?? {}).filter(
    (key) => key !== "slug" || !(language || project),
  );
  const withheld = problems.filter((one) => one.file === file && one.isWithheld);
  return (
    <>
      <ItemHead
        section={kind}
        files={language ? [file] : versions.flatMap(({ own, exists }) => (exists ? own : []))}
      >
        {versions.map(({ tag, own, exists }) =>
          own === file ? null : exists ? (
            <a key={tag} href={hrefOf({ section: kind, item: own })}>
              {languageName(tag)}
            </a>
          ) : (
            <button key={tag} type="button" className="link" onClick={() => translate(own)}>
              {t("translate", { name: languageName(tag) })}
            </button>
          ),
        )}
      </ItemHead>
      <FormView
        source={source}
        mediaFolder={folderOf(file)}
        aroundWrite={followSlug}
        showsOwnProblems
      >
        {!isHidden(formOf(source), []) && (
          <ProblemList
            problems={withheld.filter(({ message }) => !message.includes("(draft: true)"))}
          />
        )}
        <Fields path={[]} keys={keys} />
        <MarkdownBody page={path} />
      </FormView>
    </>
  );
}
