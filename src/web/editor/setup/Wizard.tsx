// The wizard's window. Its forms, preview and saving are the editor's.
import { useEffect } from "react";
import type { SetupResult, SetupState } from "../../../model/editor/setup";
import { PATHS } from "../../../model/pages/routes";
import { useStore } from "../../site/runtime/store";
import { WithCode } from "../form/ProblemList";
import { PreviewPane } from "../preview/PreviewPane";
import { Alerts } from "../shell/Alerts";
import { TitleBar, usePaneFocus } from "../shell/TitleBar";
import { useFocusRequests } from "../shell/useFocusRequests";
import { notices } from "../state/notices";
import { useSite } from "../state/site";
import { go, hrefOf, showInPreview, view } from "../state/view";
import { t } from "../words/words";
import { CheckStep } from "./CheckStep";
import { LookStep } from "./LookStep";
import { PublicStep } from "./PublicStep";
import { RepositoriesStep } from "./RepositoriesStep";
import { SourcePane } from "./SourcePane";
import { StartStep } from "./StartStep";
import { ask, loadSetup, setup } from "./setupState";
import { STEPS, type Step, stepOf } from "./steps";

const VIEWS = {
  start: StartStep,
  check: CheckStep,
  repositories: RepositoriesStep,
  look: LookStep,
  public: PublicStep,
};

const publishUrl = ({ editorUrl }: SetupResult) => editorUrl + hrefOf({ section: "publish" });

async function finish(): Promise<void> {
  await ask(t("finishing"), "finish");
  const { result } = setup.get().state ?? {};
  if (result && !result.failure) location.replace(publishUrl(result));
}

function Finished(result: SetupResult) {
  const { root } = useSite();
  return (
    <div className="welcome">
      <h2>{t("finished")}</h2>
      <p>
        <WithCode text={t("finishedAbout", { folder: root })} />
      </p>
      {result.failure && (
        <p className="fit" data-severity="warning">
          <span lang="en">{result.failure}</span> <WithCode text={t("addLater")} />
        </p>
      )}
      <a href={publishUrl(result)}>{t("openEditor")}</a>
    </div>
  );
}

function Beside({ step, source }: { step: Step; source: SetupState["source"] }) {
  const { isBuilt, tabs } = useSite();
  if (step.name === "check" && (source?.isPdf || source?.text)) return <SourcePane {...source} />;
  if (isBuilt || tabs[0]) return <PreviewPane />;
  return (
    <aside className="preview" aria-label={t("preview")}>
      <p className="previewStage">{t("previewWaits")}</p>
    </aside>
  );
}

function Buttons({ step, isStarted }: { step: Step; isStarted: boolean }) {
  const { busy } = useStore(setup);
  const { message } = useStore(notices);
  const [back, next] = [-1, 1].map((by) => STEPS[STEPS.indexOf(step) + by]);
  // Finish stands where Next did, so the second click of a double-click must not press it.
  const once = (press: () => unknown) => (event: { detail: number }) => event.detail > 1 || press();
  return (
    <footer className="wizardBar">
      <p role="status">{busy ?? (message || t("notWritten"))}</p>
      {busy && <progress aria-label={busy} />}
      <button
        type="button"
        className="push"
        disabled={!back}
        onClick={once(() => back && go({ section: back.name }))}
      >
        <span aria-hidden="true">‹ </span>
        {t("stepBack")}
      </button>
      <button
        type="button"
        className="push default"
        disabled={!isStarted}
        onClick={once(() => (next ? go({ section: next.name }) : finish()))}
      >
        {t(next ? "stepNext" : "finish")}
        {next && <span aria-hidden="true"> ›</span>}
      </button>
    </footer>
  );
}

function Steps({ current, isOpen }: { current?: Step; isOpen: boolean }) {
  return (
    <nav className="taskPane" aria-label={t("steps")}>
      <p id="steps">{t("steps")}</p>
      <ul aria-labelledby="steps">
        {STEPS.map((step) => (
          <li key={step.name}>
            <a
              href={isOpen || step === current ? hrefOf({ section: step.name }) : undefined}
              aria-current={step === current ? "step" : undefined}
            >
              <img src={step.icon} alt="" />
              {t(step.title)}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Wizard() {
  const { state } = useStore(setup);
  const { route } = useStore(view);
  const step = state?.isStarted ? stepOf(route.section) : STEPS[0];
  const pane = usePaneFocus(`${t(step.title)} - ${t("setupTitle")}`, [step, state === undefined]);
  useFocusRequests();
  useEffect(() => void loadSetup(), []);
  useEffect(() => showInPreview(PATHS.portfolio), [step]);
  if (!state) return <Alerts />;
  const { result, isStarted, source } = state;
  const [View, isWide] = [VIEWS[step.name], result !== undefined || step.name === "start"];
  return (
    <div className="window wizard" data-wide={isWide || undefined}>
      <TitleBar title={t("setupTitle")} pane={pane} />
      <Steps current={result ? undefined : step} isOpen={isStarted && !result} />
      <main>
        <div className="toolbar head">
          <img src={step.icon} alt="" />
          <h1>{t(result ? "finish" : step.title)}</h1>
          {!result && (
            <span>{t("stepOf", { n: STEPS.indexOf(step) + 1, count: STEPS.length })}</span>
          )}
        </div>
        <Alerts />
        <div key={`${step.name} ${source?.id}`} ref={pane} className="pane" tabIndex={-1}>
          {result ? <Finished {...result} /> : <View {...state} />}
        </div>
      </main>
      {!isWide && <Beside step={step} source={source} />}
      {!result && <Buttons step={step} isStarted={isStarted} />}
    </div>
  );
}
