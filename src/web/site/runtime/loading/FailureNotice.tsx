import type { ReactNode } from "react";
import { fill } from "../../../../model/i18n/fill";
import type { WordGroups } from "../../../../model/i18n/words";
import { classes } from "../../ui/classes";
import controls from "../../ui/controls.module.css";
import type { ChunkFailure } from "./chunkLoader";
import styles from "./FailureNotice.module.css";

interface FailureNoticeProps {
  words: WordGroups["common"];
  /** A chunk's failure, or a message. */
  failure: ChunkFailure | string;
  onRetry(): void;
  /** Runs when only a page load can fetch the chunk. By default it reloads this page. */
  onReload?(): void;
  onClose?(): void;
  className?: string;
  children?: ReactNode;
}

export function FailureNotice(props: FailureNoticeProps) {
  const { words, failure, onRetry, onClose, className, children } = props;
  const { onReload = () => location.reload() } = props;
  const chunk = typeof failure === "string" ? undefined : failure;
  async function retry(): Promise<void> {
    if (!chunk?.isGone) onRetry();
    if (chunk?.isGone || (await chunk?.needsReload())) onReload();
  }
  return (
    <div className={classes(styles.notice, className)} role="alert">
      <p>
        <strong>{chunk ? fill(words.chunkFailed, { n: chunk.number }) : `${failure}`}</strong>{" "}
        {chunk ? `(${chunk.type}: ${chunk.url})` : children}
      </p>
      <button type="button" className={controls.button} onClick={retry}>
        {words.retry}
      </button>
      {onClose && (
        <button type="button" className={controls.button} onClick={onClose}>
          {words.close}
        </button>
      )}
    </div>
  );
}
