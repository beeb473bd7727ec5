// The only module that reads or writes the browser's history. The linter enforces that.

/** What is stored with a history entry. It survives a reload. */
export interface EntryState {
  /** The entry's ID, under which its place is saved. */
  entry?: string;
  filter?: string;
  /** The diary's query, and how many pages of its results are shown. */
  search?: { query: string; pages: number };
}

export type WriteMode = "push" | "replace";

/** A DOM event, because the insights script is a separate bundle with its own copy of this file. */
const URL_EVENT = "hompy-url";

const newId = () => Math.random().toString(36).slice(2);

export const entryState = (): EntryState => history.state ?? {};

export function updateEntry(changes: EntryState): void {
  history.replaceState({ ...entryState(), ...changes }, "");
}

/** The current entry's ID. An entry that the browser made gets one here. */
export function currentEntry(): string | undefined {
  if (!entryState().entry) updateEntry({ entry: newId() });
  return entryState().entry;
}

/** Navigates. The entry gets a new ID, unless `state` brings back an earlier one. */
export function writeEntry(mode: WriteMode, url: string | URL, state: EntryState = {}): void {
  history[`${mode}State`]({ ...state, entry: state.entry ?? newId() }, "", url);
  dispatchEvent(new Event(URL_EVENT));
}

/** Changes the URL only, so the entry keeps its place and its filter. */
export function replaceUrl(url: string | URL): void {
  writeEntry("replace", url, entryState());
}

export function onBackOrForward(listener: () => void): void {
  addEventListener("popstate", listener);
}

/** Called after every write of the URL, and after Back and Forward. */
export function onUrlChange(listener: () => void): void {
  addEventListener(URL_EVENT, listener);
  onBackOrForward(listener);
}

export function disableScrollRestoration(): void {
  history.scrollRestoration = "manual";
}

/** Skips the entries that a frame has added, in browsers that can tell them from the page's. */
export function goBack(): void {
  const { navigation } = window as Partial<Window>;
  if (navigation?.canGoBack) navigation.back().committed?.catch(() => {});
  else history.back();
}
