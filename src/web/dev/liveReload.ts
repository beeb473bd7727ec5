// Only `hompy dev` adds this script to a page.
import { DECORATOR_EVENTS, type DevStatus, LIVE_RELOAD_PATHS } from "../../model/build/liveReload";
import { addDecorateButton } from "./decorateButton";
import css from "./problems.css?inline";
import { element, shadowHost } from "./shadowHost";

const version = new URL(import.meta.url).search.slice(1);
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
/** Lines move with every edit above them. */
const withoutLines = (warning: string) => warning.replace(/:\d+:|, on lines [^)]*/g, "");

/** A dismissed warning stays away over reloads, until it has been mended and comes back. */
function showWarnings(warnings: string[]): void {
  const remember = (all: string[]) =>
    sessionStorage.setItem(DISMISSED, all.map(withoutLines).join("\n"));
  const dismissed = sessionStorage.getItem(DISMISSED)?.split("\n") ?? [];
  const fresh = warnings.filter((warning) => !dismissed.includes(withoutLines(warning)));
  remember(warnings.filter((warning) => !fresh.includes(warning)));
  if (fresh.length === 0) return;
  const advice = "Visitors never see this box.";
  showBox("Hompy built the site, with warnings", fresh, advice, "status", () => remember(warnings));
}

function showStatus({ problems, warnings }: DevStatus): void {
  host.remove();
  const advice = "Fix this and save. The page reloads by itself.";
  if (problems.length > 0) showBox("Hompy cannot build the site", problems, advice, "alert");
  else showWarnings(warnings);
}

let knownBase: string | undefined;
/** A reload would drop a piece in mid-drag, so it waits until the decorator closes. */
let waiting: DevStatus | undefined;

const decorator = addDecorateButton({
  onClosed: () => waiting && follow(waiting),
  onFailed: () =>
    showBox("Cannot decorate", ["The preview does not answer."], "Start hompy dev again.", "alert"),
});

function follow(status: DevStatus): void {
  const { version: latest, base } = status;
  knownBase ??= base;
  waiting = decorator.isOpen() ? status : undefined;
  if (waiting) dispatchEvent(new Event(DECORATOR_EVENTS.rebuilt));
  else if (latest === version) showStatus(status);
  else if (base === knownBase) location.reload();
  else location.replace(base + location.pathname.slice(knownBase.length));
}

let events: EventSource | undefined;

/** A browser has six connections for each host, so hidden tabs give theirs up. */
function listenWhileVisible(): void {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(LIVE_RELOAD_PATHS.events);
  events.addEventListener("message", ({ data }) => follow(JSON.parse(data)));
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
