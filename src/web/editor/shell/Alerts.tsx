// What the owner must know at once, whichever section is open.
import { clashesIn } from "../../../content/edit/text/merge";
import { useStore } from "../../site/runtime/store";
import { WithCode } from "../form/ProblemList";
import { files, isDirty, mergeFile, type OpenFile, resolveConflict, sync } from "../state/files";
import { notices, warn } from "../state/notices";
import { currentSite, refreshSite } from "../state/site";
import { t } from "../words/words";

const SIDES = ["mine", "theirs"] as const;

function Conflict({ name, file: { base, text, conflict } }: { name: string; file: OpenFile }) {
  const clashes = clashesIn(mergeFile(base, text, conflict?.theirs ?? null));
  return (
    <div className="alert conflict">
      <p role="alert">{t("conflict", { file: name })}</p>
      {SIDES.map((side) => (
        <div key={side} className="version">
          <textarea
            readOnly
            aria-label={t(side)}
            value={clashes.map((clash) => clash[side]).join("…\n") || t("nothingHere")}
          />
          <button
            type="button"
            className="push"
            onClick={() => resolveConflict(name, side).then(refreshSite, warn)}
          >
            {t(`${side}Wins`)}
          </button>
        </div>
      ))}
    </div>
  );
}

export function Alerts() {
  const { open, isOffline } = useStore(files);
  const { warning } = useStore(notices);
  const box = (text: string, action?: [label: string, onClick: () => void]) => (
    <div key={text} className="alert">
      <p role="alert">
        <WithCode text={text} />
      </p>
      {action && (
        <button type="button" className="push" onClick={action[1]}>
          {action[0]}
        </button>
      )}
    </div>
  );
  return (
    <div className="alerts">
      {isOffline && box(t(currentSite().isSetup ? "setupOffline" : "offlineAbout"))}
      {warning && box(warning, [t("ok"), () => notices.set({ warning: undefined })])}
      {Object.entries(open).map(([name, file]) =>
        file.conflict ? (
          <Conflict key={name} name={name} file={file} />
        ) : (
          file.error &&
          isDirty(file) &&
          box(`${t("notSavedFile", { file: name })} ${file.error}`, [t("retry"), () => sync(name)])
        ),
      )}
    </div>
  );
}
