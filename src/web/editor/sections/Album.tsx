import { useState } from "react";
import {
  inCaptionsOrder,
  type Listed,
  listPictures,
  movePicture,
} from "../../../content/edit/form/captions";
import type { Texts } from "../../../content/edit/form/form";
import { captionsForm } from "../../../content/edit/form/forms";
import { plainValueOf } from "../../../content/edit/text/dataFile";
import type { Path } from "../../../content/schema/source";
import type { AlbumPicture, SiteState } from "../../../model/editor/protocol";
import { FileButton, FileDrop } from "../controls/FileDrop";
import { Thumbnail } from "../controls/FileField";
import { useForm } from "../form/context";
import { Fields } from "../form/Fields";
import { FormView } from "../form/FormView";
import { ItemTools } from "../form/ItemTools";
import { NameForm } from "../form/NameForm";
import { ProblemList } from "../form/ProblemList";
import { edit } from "../state/edits";
import { binMoves, ensureFolder, folderOf, removeFiles, upload } from "../state/media";
import { say } from "../state/notices";
import { formOf, settingsSource, useSite } from "../state/site";
import { go, hrefOf } from "../state/view";
import { t } from "../words/words";
import { existingPage, SECTIONS } from "./sections";

type Named = AlbumPicture & { name: string };

/** The form of a folder's captions. `folder` ends in a slash. */
export function albumFolder(
  { album, captionFiles, languages }: SiteState,
  folder: string,
  extra: string[] = [],
) {
  const pictures = album.flatMap((one): Named[] =>
    folderOf(one.file) === folder ? [{ ...one, name: one.file.slice(folder.length) }] : [],
  );
  const names = [...pictures.map(({ name }) => name), ...extra];
  return { pictures, source: captionsForm(folder, names, captionFiles, languages) };
}

export const albumRootOf = ({ folders: { album = "." } }: SiteState) =>
  album === "." ? "" : `${album}/`;

const listed = (pictures: Named[]) => pictures.map(({ name, caption }): Listed => [name, caption]);

function Prints({ pictures }: { pictures: Named[] }) {
  const { form, change } = useForm();
  const { problems } = useSite();
  const [dragged, setDragged] = useState<number>();
  const ordered = inCaptionsOrder(form, pictures);
  function move(from: number, to: number): void {
    change([], (one) => movePicture(one, listed(ordered), from, to));
    say(t("moved", { name: ordered[from]?.name ?? "", n: to + 1, count: ordered.length }));
  }
  return (
    <ol className="prints">
      {ordered.map(({ file, name, caption }, index) => (
        <li
          key={file}
          onDragOver={(event) => dragged !== undefined && event.preventDefault()}
          onDrop={() => dragged !== undefined && dragged !== index && move(dragged, index)}
        >
          {/* biome-ignore lint/a11y/noStaticElementInteractions: the arrows do the same by keyboard. */}
          <div
            className="print"
            draggable
            onDragStart={() => setDragged(index)}
            onDragEnd={() => setDragged(undefined)}
          >
            <Thumbnail file={file} />
          </div>
          <fieldset>
            <legend>{name}</legend>
            <ItemTools
              name={name}
              index={index}
              count={ordered.length}
              onMove={(to) => move(index, to)}
              onRemove={() =>
                removeFiles(
                  [file],
                  (texts) => formOf(form.source, texts).remove([], name),
                  plainValueOf(form.at([name]).tree),
                )
              }
            />
            <Fields path={[name]} placeholder={caption} />
            <ProblemList
              problems={problems.filter((one) => one.file === file && !one.isWithheld)}
            />
          </fieldset>
        </li>
      ))}
    </ol>
  );
}

/** `inside` is a folder's path in the album. */
export function Album({ inside }: { inside?: string }) {
  const site = useSite();
  const root = albumRootOf(site);
  const folders = [...new Set(site.album.map(({ file }) => folderOf(file).slice(root.length, -1)))];
  const current = inside === "." ? "" : (inside ?? folders[0] ?? "");
  const ending = current && `${current}/`;
  const { pictures, source } = albumFolder(site, root + ending);

  async function add(files: File[]): Promise<void> {
    const route = location.hash;
    const hadFolder = formOf(settingsSource()).text(["album"]) !== "";
    const stored = await upload(files, (await ensureFolder("album")) + ending, true);
    const { remove, restore } = binMoves(stored);
    if (stored[0]) edit(() => {}, { route, effect: { undo: remove, redo: restore } });
    // The settings must not be left naming a folder that was never made.
    else if (!hadFolder) edit((texts) => formOf(settingsSource(), texts).remove([], "album"));
  }

  // A picture that gets its first caption would otherwise jump ahead of those that have none.
  function keepOrder(texts: Texts, [key]: Path, write: () => void): void {
    const form = formOf(source, texts);
    const ordered = inCaptionsOrder(form, pictures);
    listPictures(form, listed(ordered.slice(0, ordered.findIndex(({ name }) => name === key) + 1)));
    write();
  }

  return (
    <FileDrop onFiles={add}>
      <div className="form">
        <div className="dropZone">
          <p>{t("albumAbout")}</p>
          <FileButton label={t("addPictures")} kinds={["picture"]} isMultiple onFiles={add} />
        </div>
        <nav className="folderTabs" aria-label={t("folders")}>
          {[...new Set(["", ...folders, current])].map((folder) => (
            <a
              key={folder}
              href={hrefOf({ section: "album", item: folder || "." })}
              aria-current={folder === current || undefined}
            >
              {folder || t("topFolder")}
            </a>
          ))}
        </nav>
      </div>
      {pictures[0] && (
        <FormView
          key={current}
          source={source}
          aroundWrite={keepOrder}
          pageOf={() => existingPage(SECTIONS.album.page)}
        >
          {current && <Fields path={[]} keys={["title"]} />}
          <Prints pictures={pictures} />
        </FormView>
      )}
      <div className="form">
        <NameForm
          label={t("newFolder")}
          action={t("add")}
          onName={(name) =>
            go({ section: "album", item: name.replace(/^[._\s]+|[\\/:*?"<>|]|[.\s]+$/g, "") })
          }
        />
      </div>
    </FileDrop>
  );
}
