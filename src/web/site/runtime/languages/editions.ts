// Changes the language without a page load, so that the music goes on and no visit is counted.

import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { hydrateRoot } from "react-dom/client";
import { REQUEST_TIMEOUT_MS } from "../../../../model/constants";
import { inEdition, type Language } from "../../../../model/i18n/languages";
import type { PageData } from "../../../../model/pages/pageData";
import type { Runtime } from "../context";
import { currentLayout } from "../layout";
import { cacheRequests } from "../loading/cacheRequests";
import type { ChunkFailure } from "../loading/chunkLoader";
import { GoneError } from "../loading/fetchData";
import type { Notices } from "../loading/notices";
import { currentEntry, entryState, onBackOrForward, writeEntry } from "../navigation/history";
import { pathInUrl } from "../navigation/urls";
import { featuresOf } from "../pageKinds";
import type { View } from "../view";
import { carryPlace } from "./carryPlace";
import { counterpartOf, isLanguageInUrl, languageInUrl } from "./current";
import { type OpenEdition, openEdition } from "./openEdition";

interface FirstPage {
  data: PageData;
  runtime: OpenEdition["runtime"];
  notices: Notices;
  root: HTMLElement;
  appOf(runtime: Runtime): ReactNode;
}

interface Failure {
  view?: undefined;
  isGone?: boolean;
  chunkFailure?: ChunkFailure;
}

/** Hydrates the page of a site that has several languages. */
export function startEditions({ data, runtime, notices, root, appOf }: FirstPage): void {
  const sheet = document.querySelector<HTMLStyleElement>("style[data-edition]")?.sheet;
  let shown: OpenEdition = { runtime, sheet };
  const editionOf = cacheRequests((tag) => openEdition(tag, data, notices), {
    [data.page.language]: shown,
  });
  // The notices hold this object, and outlive every edition. So the first one gets a copy.
  const noticeWords = data.words.common ?? {};
  runtime.chunks.words.common &&= { ...runtime.chunks.words.common };
  let latest: object | undefined;

  async function load(
    { tag }: Language,
    path: string,
  ): Promise<Failure | { edition: OpenEdition; view: View }> {
    try {
      const edition = await editionOf(tag);
      const { navigation, chunks, shell } = edition.runtime;
      const layout = currentLayout();
      const result = await navigation.prefetch(path);
      if (!result.page) return result;
      // A feature that came later would move what the visitor is reading.
      await Promise.all(featuresOf(result.page, layout, shell).map(chunks.load));
      return { edition, view: { ...result, path, layout, section: undefined } };
    } catch (error) {
      return { isGone: error instanceof GoneError };
    }
  }

  function replaceWith(edition: OpenEdition, view: View): void {
    for (const one of [shown, edition]) if (one.sheet) one.sheet.disabled = one !== edition;
    shown = edition;
    document.documentElement.lang = view.page.language;
    // No screen slides in again.
    delete document.documentElement.dataset.cameFrom;
    Object.assign(noticeWords, edition.runtime.chunks.words.common);
    edition.start?.();
    edition.start = undefined;
    edition.runtime.view.set(view);
    flushSync(() => app.render(appOf({ ...edition.runtime, editions })));
  }

  /** After Back or Forward, the address is already right. */
  async function show(language: Language, isInAddress = false): Promise<void> {
    const attempt = {};
    latest = attempt;
    const from = () => shown.runtime.view.get();
    const wanted = () =>
      isInAddress
        ? pathInUrl({ ...runtime.shell, prefix: language.prefix })
        : counterpartOf(from(), language.tag);
    const path = wanted();
    const retry = () => show(language, isInAddress);
    const setMoving = (isMoving: boolean) =>
      document.documentElement.toggleAttribute("data-moving", isMoving);
    setMoving(true);
    const timer = setTimeout(
      () => latest === attempt && notices.show("page", undefined, retry),
      REQUEST_TIMEOUT_MS,
    );
    const result = await load(language, path);
    clearTimeout(timer);
    if (latest !== attempt) return;
    // The visitor has gone on, or turned the phone, meanwhile.
    if (path !== wanted() || (result.view && result.view.layout !== currentLayout()))
      return retry();
    setMoving(false);
    notices.hide("page");

    const rest = path === from().path ? location.search + location.hash : "";
    const address = runtime.shell.base + inEdition(language.prefix, path) + rest;
    if (!result.view) {
      const loadAfresh = () => (isInAddress ? location.reload() : location.assign(address));
      if (result.isGone) loadAfresh();
      else notices.show("page", result.chunkFailure, retry, loadAfresh);
    } else if (isInAddress) {
      replaceWith(result.edition, { ...result.view, entry: currentEntry() });
    } else {
      // The same page keeps the gallery's filter in the other language.
      writeEntry("push", address, {
        filter: path === from().path ? entryState().filter : undefined,
      });
      const view = { ...result.view, entry: currentEntry() };
      carryPlace(from(), view, () => replaceWith(result.edition, view));
      const switches = document.querySelectorAll<HTMLElement>("[data-languages] > :first-child");
      [...switches].find(({ offsetWidth }) => offsetWidth)?.focus({ preventScroll: true });
    }
  }

  const editions: Runtime["editions"] = {
    go: (language) => void show(language),
    prefetch: (language) =>
      void load(language, counterpartOf(shown.runtime.view.get(), language.tag)),
  };
  onBackOrForward(() => {
    latest = undefined;
    const language = languageInUrl(runtime.shell);
    if (language && !isLanguageInUrl(shown.runtime.shell)) void show(language, true);
  });
  const app = hydrateRoot(root, appOf({ ...runtime, editions }));
}
