import { filesIn } from "../../../content/edit/form/forms";
import type { Value } from "../../../content/edit/text/printValue";
import type { BinItem } from "../../../model/editor/protocol";
import { edit } from "../state/edits";
import { sync } from "../state/files";
import { binMoves, folderOf, originalOf } from "../state/media";
import { say, warn } from "../state/notices";
import { currentSite, formOf, useSite } from "../state/site";
import { t, uiLanguage } from "../words/words";
import { albumFolder } from "./Album";

async function restore({ id, file, caption }: BinItem): Promise<void> {
  // A translation is hidden by its original, so that comes back before it.
  const { bin, documents } = currentSite();
  const originalName = originalOf(file);
  const original = bin.find((one) => one.file === originalName && one.file !== file);
  const isDocument = /\.m\w+$/i.test(file) && caption === undefined;
  if (original && isDocument && !documents.some((one) => one.file === originalName))
    await restore(original);
  const value: Value = JSON.parse(caption ?? '""');
  const name = file.slice(folderOf(file).length);
  // The caption goes back first, since it may be what hides the picture.
  if (value) {
    const { source } = albumFolder(currentSite(), folderOf(file), [name]);
    await sync(...filesIn(source));
    if (!edit((texts) => formOf(source, texts).apply(source.file, { set: [name], value }))) return;
    await sync();
  }
  await binMoves([file], [id]).restore();
  say(t("restored", { file }));
}

export function RecycleBin() {
  const { bin } = useSite();
  const format = new Intl.DateTimeFormat(uiLanguage(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <div className="form">
      <p className="lead">{t(bin[0] ? "binAbout" : "binEmpty")}</p>
      <ul className="files">
        {bin.map((item) => (
          <li key={item.id}>
            <b>{item.file}</b> <span>{format.format(item.removedAt)}</span>
            <button
              type="button"
              className="push"
              aria-label={t("restoreOf", { file: item.file })}
              onClick={({ detail }) => detail < 2 && restore(item).catch(warn)}
            >
              {t("restore")}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
