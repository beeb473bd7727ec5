// Keeps the editor in sessionStorage, so that a reload reopens the decorator with its draft.
import { DECORATOR_STORAGE_KEY } from "../../model/build/liveReload";
import type { Editor } from "./editing/editor";

export function storedEditor(): Editor | undefined {
  const stored = sessionStorage.getItem(DECORATOR_STORAGE_KEY);
  return stored ? JSON.parse(stored) : undefined;
}

export const storeEditor = (editor: Editor) =>
  sessionStorage.setItem(DECORATOR_STORAGE_KEY, JSON.stringify(editor));

export const forgetEditor = () => sessionStorage.removeItem(DECORATOR_STORAGE_KEY);
