// Only `hompy dev` adds this script to a page.
import {
  type DevStatus,
  LIVE_RELOAD_PATHS,
  REBUILT_EVENT,
  UPDATE_EVENT,
  type UpdateRequest,
} from "../../model/build/liveReload";
import { addDecorateButton } from "./decorateButton";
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

function showStatus({ problems, warnings }: DevStatus): void {
  const advice = "Fix this and save. The page updates by itself.";
  if (problems.length > 0) showBox("Hompy cannot build the site", problems, advice, "alert");
  else showWarnings(warnings);
}

let knownBase: string | undefined;
let latestProblems: string[] = [];
/** A status that arrived while the decorator was open. A reload would drop a piece in mid-drag. */
let waiting: DevStatus | undefined;

const decorator = addDecorateButton({
  getProblems: () => latestProblems,
  onClosed: () => waiting && applyStatus(waiting),
  onFailed: () =>
    showBox("Cannot decorate", ["The preview does not answer."], "Start hompy dev again.", "alert"),
});

/** Keeps the scroll position, the windows and the music, unless the change needs a reload. */
async function update(status: DevStatus): Promise<void> {
  const detail: UpdateRequest = {};
  version = status.version;
  showStatus(status);
  dispatchEvent(new CustomEvent(UPDATE_EVENT, { detail }));
  if (!(await detail.result)) location.reload();
}

function applyStatus(status: DevStatus): void {
  const { version: latest, base } = status;
  knownBase ??= base;
  latestProblems = status.problems;
  host.remove();
  waiting = decorator.isOpen() ? status : undefined;
  if (waiting) dispatchEvent(new Event(REBUILT_EVENT));
  else if (latest === version) showStatus(status);
  else if (base === knownBase) void update(status);
  else location.replace(base + location.pathname.slice(knownBase.length));
}

let events: EventSource | undefined;

/** A browser has six connections for each host, so a hidden tab closes its event stream. */
function listenWhileVisible(): void {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(LIVE_RELOAD_PATHS.events);
  events.addEventListener("message", ({ data }) => applyStatus(JSON.parse(data)));
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
