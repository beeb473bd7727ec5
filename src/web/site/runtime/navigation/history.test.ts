import { beforeEach, expect, test, vi } from "vitest";
import * as app from "./history";

/** A session history as the HTML standard describes it. The browser tests cover the real one. */
let entries = [];
let index = 0;

function traverse(by) {
  index += by;
  dispatchEvent(new Event("popstate"));
}

beforeEach(() => {
  entries = [{ state: null, url: "/" }];
  index = 0;
  const entryOf = (state, url) => ({
    state: structuredClone(state),
    url: url ?? entries[index].url,
  });
  const events = new EventTarget();
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.stubGlobal("dispatchEvent", events.dispatchEvent.bind(events));
  vi.stubGlobal("history", {
    get state() {
      return entries[index].state;
    },
    replaceState: (state, _, url) => entries.splice(index, 1, entryOf(state, url)),
    pushState(state, _, url) {
      entries = [...entries.slice(0, index + 1), entryOf(state, url)];
      index++;
    },
  });
  return vi.unstubAllGlobals;
});

const urls = () => entries.map(({ url }) => url);

test("an entry that the browser made gets an ID once, and keeps the rest of its state", () => {
  app.updateEntry({ filter: "rust" });
  const id = app.currentEntry();
  expect(id).toMatch(/\w/);
  expect(app.currentEntry()).toBe(id);
  expect(entries).toEqual([{ state: { entry: id, filter: "rust" }, url: "/" }]);
});

test.each([
  ["push", ["/", "/home"]],
  ["replace", ["/home"]],
])("a navigation by %s starts with a new ID and no filter", (mode, expected) => {
  const first = app.currentEntry();
  app.updateEntry({ filter: "rust" });
  app.writeEntry(mode, "/home");
  expect(urls()).toEqual(expected);
  expect(app.entryState()).toEqual({ entry: expect.not.stringMatching(`^${first}$`) });
});

test("Back finds the ID and the filter that the entry had", () => {
  const id = app.currentEntry();
  app.updateEntry({ filter: "rust" });
  app.writeEntry("push", "/portfolio/project/lantern");
  traverse(-1);
  expect(app.entryState()).toEqual({ entry: id, filter: "rust" });
});

test("a change of the URL alone keeps the state, and adds no step for Back", () => {
  app.writeEntry("replace", "/portfolio/project", { filter: "rust" });
  const before = structuredClone(app.entryState());
  app.replaceUrl("/portfolio/project#lantern");
  expect(entries).toEqual([{ state: before, url: "/portfolio/project#lantern" }]);
});

test("a window can bring back its earlier entry", () => {
  app.writeEntry("replace", "/portfolio/project", { filter: "rust" });
  const portfolio = structuredClone(app.entryState());
  app.writeEntry("push", "/home/terminal");
  app.writeEntry("replace", "/portfolio/project", portfolio);
  expect(app.entryState()).toEqual(portfolio);
});

test("listeners hear of each new URL after it is set, from another bundle too", async () => {
  vi.resetModules();
  const insights = await import("./history");
  const [changes, traversals] = [[], []];
  insights.onUrlChange(() => changes.push(entries[index].url));
  app.onBackOrForward(() => traversals.push(entries[index].url));
  app.writeEntry("push", "/home");
  app.updateEntry({ filter: "rust" });
  app.replaceUrl("/home#about");
  traverse(-1);
  expect(changes).toEqual(["/home", "/home#about", "/"]);
  expect(traversals).toEqual(["/"]);
});
