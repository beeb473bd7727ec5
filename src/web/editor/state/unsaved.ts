// Keeps unsaved text in the browser, so that it outlives a reload, the tab and the server.
import { storedValue } from "../../site/runtime/storage";
import { fileNamed, files, isDirty, type OpenFile, putText, sync } from "./files";
import { flushTyping } from "./typing";

type Unsaved = [name: string, file: Pick<OpenFile, "base" | "sent" | "text">][];

const unsavedNow = (): Unsaved =>
  Object.entries(files.get().open)
    .filter(([, file]) => isDirty(file))
    .map(([name, { base, sent, text }]) => [name, { base, sent, text }]);

async function whenClean(name: string): Promise<void> {
  const isBusy = () => {
    flushTyping();
    const file = fileNamed(name);
    return file !== undefined && isDirty(file);
  };
  await sync();
  while (isBusy()) await new Promise((resolve) => setTimeout(resolve, 500));
}

/** Each tab holds the lock of its own key, so another gets it only once that tab is gone. */
async function adopt(key: string): Promise<void> {
  const stored = storedValue("localStorage", key);
  const unsaved = stored.read() as Unsaved | null | undefined;
  for (const [name, { text, ...from }] of unsaved ?? []) {
    await whenClean(name);
    putText(name, text, from);
  }
  stored.write(undefined);
}

export function keepUnsavedText(folderId: string): void {
  const prefix = `hompy-unsaved ${folderId} `;
  const own = prefix + crypto.randomUUID();
  const stored = storedValue("localStorage", own);
  void navigator.locks.request(own, () => new Promise(() => {}));
  files.subscribe(() => {
    const unsaved = unsavedNow();
    stored.write(unsaved[0] && unsaved);
  });
  for (const key of Object.keys(localStorage).filter((one) => one.startsWith(prefix)))
    void navigator.locks.request(key, () => adopt(key));

  addEventListener("pagehide", flushTyping);
  addEventListener("beforeunload", (event) => {
    flushTyping();
    // Only when the browser's storage is full.
    if (JSON.stringify(stored.read() ?? []) !== JSON.stringify(unsavedNow()))
      event.preventDefault();
  });
}
