// The list of write-ups, posts or pages, and the way to start one.

import { useState } from "react";
import { fileForm } from "../../../content/edit/form/forms";
import { freeName } from "../../../model/build/files";
import type { DocumentInfo, DocumentKind } from "../../../model/editor/protocol";
import { slugOf } from "../../../model/pages/slugs";
import { NameForm } from "../form/NameForm";
import { edit } from "../state/edits";
import { files, sync } from "../state/files";
import { ensureFolder } from "../state/media";
import { currentSite, formOf, resumeSource, useSite } from "../state/site";
import { go, hrefOf } from "../state/view";
import { languageName, t } from "../words/words";
import { projectNamesIn, writeUpOf } from "./followResume";

/** A longer list gets a search field, and shows this many at a time. */
const MANY = 12;
const MAX_SHOWN = 100;

/** Everything new starts as a draft. A project has one page, so a second is never made. */
export async function openOrCreate(kind: DocumentKind, title: string): Promise<void> {
  const known = currentSite().documents.find(
    (one) =>
      kind === "writeUps" &&
      one.kind === kind &&
      !one.language &&
      slugOf(one.project ?? one.title) === slugOf(title),
  );
  if (known) return go({ section: kind, item: known.file }, {});
  const folder = await ensureFolder(kind);
  const { documents, languages } = currentSite();
  const today = new Date().toLocaleDateString("sv");
  // Jekyll takes only a file whose name starts with a date for a post.
  const stem = (kind === "diary" ? `${today}-` : "") + (slugOf(title) || "new");
  const open = Object.entries(files.get().open).flatMap(([name, { text }]) =>
    text === null ? [] : name,
  );
  const file = freeName(
    (suffix) => `${folder}${stem}${suffix}.md`,
    [...documents.map((one) => one.file), ...open],
  );
  const isMade = edit((texts) => {
    texts.put(
      file,
      kind === "diary"
        ? `---\ntitle:\ndate: ${today}\ndraft: true\n---\n`
        : "---\ntitle:\ndraft: true\n---\n",
    );
    formOf(fileForm(kind, file, languages), texts).write(["title"], title);
  });
  if (isMade) go({ section: kind, item: file }, {});
  await sync();
}

function newestFirst(a: DocumentInfo, b: DocumentInfo): number {
  const rank = ({ day, hiddenBy }: DocumentInfo) => day ?? (hiddenBy ? "9" : "");
  // A translation follows its original.
  return (
    rank(b).localeCompare(rank(a)) || Number(Boolean(a.language)) - Number(Boolean(b.language))
  );
}

const unwrittenProjects = () =>
  projectNamesIn(formOf(resumeSource())).filter((name) => name && !writeUpOf(name));

export function Documents({ kind }: { kind: DocumentKind }) {
  const [search, setSearch] = useState("");
  const all = useSite()
    .documents.filter((one) => one.kind === kind)
    .sort(newestFirst);
  const found = all.filter(({ title, file }) =>
    `${title} ${file}`.toLowerCase().includes(search.toLowerCase()),
  );
  return (
    <div className="form">
      <p className="lead">{t(`${kind}About`)}</p>
      <NameForm
        label={t(`${kind}New`)}
        action={t("start")}
        suggestions={kind === "writeUps" ? unwrittenProjects() : undefined}
        onName={(title) => openOrCreate(kind, title)}
      />
      {all.length > MANY && (
        <input
          type="search"
          aria-label={t("search")}
          placeholder={t("search")}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <ul className="files">
        {found.slice(0, MAX_SHOWN).map(({ file, title, day, hiddenBy, language }) => (
          <li key={file}>
            <a href={hrefOf({ section: kind, item: file })}>
              <b>{title}</b> {language && <mark>{languageName(language)}</mark>}{" "}
              {hiddenBy && <mark data-severity="withheld">{t("notPublished")}</mark>}{" "}
              <span>{day}</span>
            </a>
          </li>
        ))}
      </ul>
      {found.length > MAX_SHOWN && (
        <p className="help">{t("moreFound", { n: found.length - MAX_SHOWN })}</p>
      )}
    </div>
  );
}
