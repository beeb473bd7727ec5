import { useStore } from "../../site/runtime/store";
import { files, isDirty } from "../state/files";
import { notices } from "../state/notices";
import { useSite } from "../state/site";
import { typing } from "../state/typing";
import { hrefOf } from "../state/view";
import { t } from "../words/words";

function useSaveState() {
  const { open, isOffline } = useStore(files);
  const { pending } = useStore(typing);
  const unsaved = Object.values(open).filter(isDirty);
  if (unsaved.some(({ conflict, error }) => conflict ?? error)) return "notSaved";
  if (isOffline) return unsaved[0] || pending ? "keptHere" : "offline";
  return unsaved[0] || pending ? "saving" : "saved";
}

export function StatusBar() {
  const { isBuilt } = useSite();
  const state = useSaveState();
  return (
    <footer className="statusBar">
      {/* Not a live region, which would speak at every key. A failure has its own alert. */}
      <p data-state={state}>{t(state)}</p>
      <p role="status">{useStore(notices).message}</p>
      {!isBuilt && (
        <p data-state="notSaved">
          <a href={hrefOf({ section: "problems" })}>{t("cannotBuild")}</a>
        </p>
      )}
    </footer>
  );
}
