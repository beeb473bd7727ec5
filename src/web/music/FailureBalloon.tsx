import type { ChunkFailure } from "../runtime/chunkLoader";
import { useWords } from "../runtime/context";
import { FailureNotice } from "../runtime/FailureNotice";
import { NewTabLink } from "../ui/NewTabLink";
import { useSong } from "../ui/useSong";
import styles from "./FailureBalloon.module.css";

export function FailureBalloon({ chunk, onRetry }: { chunk?: ChunkFailure; onRetry: () => void }) {
  const { songFailed } = useWords("music");
  const { openSong } = useWords("player");
  const { url } = useSong();
  return (
    <FailureNotice
      words={useWords("common")}
      failure={chunk ?? songFailed}
      onRetry={onRetry}
      className={styles.balloon}
    >
      {url && <NewTabLink href={url}>{openSong}</NewTabLink>}
    </FailureNotice>
  );
}
