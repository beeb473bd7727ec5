// Only `hompy dev` adds this script to a page.
import { type DevStatus, LIVE_RELOAD_PATHS } from "../../model/liveReload";
import css from "./problems.css?inline";

const version = new URL(import.meta.url).search.slice(1);
const host = document.createElement("div");
const shadow = host.attachShadow({ mode: "open" });
// A style element would need its hash in the page's policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);
shadow.adoptedStyleSheets = [sheet];

function element(name: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function showProblems(problems: string[]): void {
  host.remove();
  if (problems.length === 0) return;
  const button = element("button", "OK");
  button.addEventListener("click", () => host.remove());
  const box = element(
    "section",
    element("h2", "Hompy cannot build the site"),
    element("ul", ...problems.map((problem) => element("li", problem))),
    element("footer", element("p", "Fix this and save. The page reloads by itself."), button),
  );
  box.role = "alert";
  shadow.replaceChildren(box);
  document.body.append(host);
}

let knownBase: string | undefined;

function follow({ version: latest, base, problems }: DevStatus): void {
  knownBase ??= base;
  if (latest === version) showProblems(problems);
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
