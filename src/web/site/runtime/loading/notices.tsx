import { createRoot, type Root } from "react-dom/client";
import type { WordGroups } from "../../../../model/i18n/words";
import type { ChunkFailure } from "./chunkLoader";
import { FailureNotice } from "./FailureNotice";
import styles from "./FailureNotice.module.css";

export type Notices = ReturnType<typeof createNotices>;

/** Floating error notices. They have their own React root, since the app may not be running. */
export function createNotices(words: WordGroups["common"]) {
  const shown = new Map<string, { failure?: ChunkFailure; retry(): void; reload?(): void }>();
  let root: Root | undefined;

  function render(): void {
    root ??= createRoot(document.body.appendChild(document.createElement("div")));
    const [topic, notice] = [...shown].at(-1) ?? [];
    root.render(
      topic && notice && (
        <FailureNotice
          words={words}
          failure={notice.failure ?? words.pageFailed}
          onRetry={() => {
            hide(topic);
            notice.retry();
          }}
          onReload={notice.reload}
          onClose={() => hide(topic)}
          className={styles.floating}
        />
      ),
    );
  }

  function hide(topic: string): void {
    if (shown.delete(topic)) render();
  }

  /** Without `failure`, the notice says that the page could not be loaded. */
  function show(
    topic: string,
    failure: ChunkFailure | undefined,
    retry: () => void,
    reload?: () => void,
  ): void {
    shown.set(topic, { failure, retry, reload });
    render();
  }

  /** Resolves when the visitor presses Retry. */
  const askToRetry = (topic: string, failure: ChunkFailure | undefined) =>
    new Promise<void>((resolve) => show(topic, failure, resolve));

  return { show, hide, askToRetry };
}
