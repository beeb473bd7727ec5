// What the server last said of the site folder.
import { Form, type FormSource, type Texts } from "../../../content/edit/form/form";
import { resumeForm, settingsForm } from "../../../content/edit/form/forms";
import { EVENTS_PATH, type SiteState } from "../../../model/editor/protocol";
import { listenWhileVisible } from "../../dev/listenWhileVisible";
import { createStore, useStore } from "../../site/runtime/store";
import { api } from "./api";
import { files, syncShown, textOf } from "./files";

/** The preview asks for its page first, and the server does one thing at a time. */
const AFTER_PREVIEW_MS = 250;

export const siteStore = createStore<{ site?: SiteState; builds: number }>({
  builds: 0,
});

export function currentSite(): SiteState {
  const { site } = siteStore.get();
  if (!site) throw new Error("The site has not been read yet.");
  return site;
}

export function useSite(): SiteState {
  useStore(siteStore);
  return currentSite();
}

let requests = 0;

export async function refreshSite(): Promise<void> {
  const request = ++requests;
  const site = await api.site().catch(() => undefined);
  if (!site || request !== requests) return;
  // Another site's editor has taken the port.
  if (site.folderId !== (siteStore.get().site ?? site).folderId) return location.reload();
  if (site.isReady) siteStore.set({ site });
  await syncShown();
}

export function followBuilds(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  listenWhileVisible(
    EVENTS_PATH,
    () => {
      files.set({ isOffline: false });
      siteStore.set({ builds: siteStore.get().builds + 1 });
      clearTimeout(timer);
      timer = setTimeout(refreshSite, siteStore.get().site ? AFTER_PREVIEW_MS : 0);
    },
    () => files.set({ isOffline: true }),
  );
}

const READ_ONLY: Texts = { get: textOf, put() {} };

export const formOf = (source: FormSource, texts = READ_ONLY) => new Form(source, texts);
export const resumeSource = ({ names, languages } = currentSite()) => resumeForm(names, languages);
export const settingsSource = ({ names, languages } = currentSite()) =>
  settingsForm(names, languages);
