// Only `hompy dev` adds this script to a page.
import {
  type DevStatus,
  LIVE_RELOAD_PATHS,
  NOT_BUILT,
  UPDATE_EVENT,
  type UpdateRequest,
} from "../../model/build/liveReload";
import { addEditButton } from "./editButton";
import { connectToEditor } from "./editorBridge";
import { followBasePath } from "./followBasePath";
import { listenWhileVisible } from "./listenWhileVisible";
import css from "./problems.css?inline";
import { element, shadowHost } from "./shadowHost";

let version = new URL(import.meta.url).search.slice(1);
const { host, shadow } = shadowHost("div", css);

function showBox(
  title: string,
  lines: string[],
  advice: string,
  role: string,
  onDismiss?: () => void,
): void {
  const button = element("button", "OK");
  button.addEventListener("click", () => {
    host.remove();
    onDismiss?.();
  });
  const box = element(
    "section",
    element("h2", title),
    element("ul", ...lines.map((line) => element("li", line))),
    element("footer", element("p", advice), button),
  );
  box.role = role;
  shadow.replaceChildren(box);
  document.body.append(host);
}

const DISMISSED = "hompy-dismissed-warnings";
/** Line numbers change with every edit above them, so warnings are compared without. */
const withoutLines = (warning: string) => warning.replace(/:\d+:|, on lines [^)]*/g, "");

/** A dismissed warning stays hidden across reloads, unless it is fixed and then recurs. */
function showWarnings(warnings: string[]): void {
  const saveDismissed = (all: string[]) =>
    sessionStorage.setItem(DISMISSED, all.map(withoutLines).join("\n"));
  const dismissed = sessionStorage.getItem(DISMISSED)?.split("\n") ?? [];
  const fresh = warnings.filter((warning) => !dismissed.includes(withoutLines(warning)));
  saveDismissed(warnings.filter((warning) => !fresh.includes(warning)));
  if (fresh.length === 0) return;
  const advice = "Visitors never see this box.";
  showBox("Hompy built the site, with warnings", fresh, advice, "status", () =>
    saveDismissed(warnings),
  );
}

/** The editor lists the problems itself. */
const isInEditor = parent !== window;

function showStatus({ problems, warnings }: DevStatus): void {
  if (isInEditor) return;
  const advice = "Fix this and save. The page updates by itself.";
  if (problems.length > 0) showBox("Hompy cannot build the site", problems, advice, "alert");
  else showWarnings(warnings);
}

let knownEditor: string | undefined;

/** Keeps the scroll position, the windows and the music, unless the change needs a reload. */
async function update(status: DevStatus): Promise<void> {
  const detail: UpdateRequest = {};
  version = status.version;
  showStatus(status);
  dispatchEvent(new CustomEvent(UPDATE_EVENT, { detail }));
  if (!(await detail.result)) location.reload();
}

function applyStatus(status: DevStatus): void {
  const { version: latest, base, editor } = status;
  if (editor && !knownEditor) (isInEditor ? connectToEditor : addEditButton)(editor, base);
  knownEditor = editor;
  host.remove();
  // A server that has just started again has no site yet, so the old page stays until it has.
  if (latest === NOT_BUILT) showStatus(status);
  else if (followBasePath(base)) return;
  else if (latest === version) showStatus(status);
  else void update(status);
}

if (isInEditor) {
  // The site moves focus when its page changes, which would take it from the field being typed in.
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
}

listenWhileVisible(LIVE_RELOAD_PATHS.events, (data) => applyStatus(JSON.parse(data)));
