import { MAX_SOURCE_MEGABYTES, type SetupState } from "../../../model/editor/setup";
import { useStore } from "../../site/runtime/store";
import { ICONS } from "../../site/ui/icons";
import { FileButton, FileDrop } from "../controls/FileDrop";
import { presetPicture } from "../room/drawing/sprites";
import { Thumb } from "../room/Thumb";
import { warn } from "../state/notices";
import { go } from "../state/view";
import { t } from "../words/words";
import { setup, startFrom } from "./setupState";

export function StartStep({ isStarted, source }: SetupState) {
  const { busy } = useStore(setup);
  async function start(file?: File): Promise<void> {
    if (file && file.size > MAX_SOURCE_MEGABYTES * 2 ** 20) {
      return warn(t("tooLarge", { file: file.name, n: MAX_SOURCE_MEGABYTES }));
    }
    if (busy || (isStarted && !confirm(t("startAgain")))) return;
    const doing = file ? t("reading", { file: file.name }) : t("loading");
    if (await startFrom(doing, file))
      go({ section: "check" }, file ? undefined : { path: ["basics", "name"] });
  }
  const take = ([file]: File[]) => file && start(file);
  return (
    <FileDrop onFiles={take}>
      <div className="welcome">
        <Thumb
          name="welcome"
          draw={() => presetPicture("study")}
          box={innerHeight > 840 && innerWidth > 640 ? [570, 416] : [285, 208]}
        />
        <h2>{t("welcome")}</h2>
        <p>{t("welcomeAbout")}</p>
        {isStarted && (
          <p className="fit">
            {source ? t("startedFrom", { file: source.name }) : t("startedBlank")}
          </p>
        )}
        <div className="dropZone" aria-busy={busy !== undefined}>
          <img src={ICONS.document} alt="" />
          <p>
            <b>{busy ?? t("dropResume")}</b>
            {t("resumeFormats")}
          </p>
          <FileButton label={t("chooseResume")} kinds={["resume"]} onFiles={take} />
        </div>
        <p>
          {t("noResume")}{" "}
          <button type="button" className="link" onClick={() => start()}>
            {t("startBlank")}
          </button>
        </p>
      </div>
    </FileDrop>
  );
}
