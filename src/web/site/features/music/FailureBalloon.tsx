import { useWords } from "../../runtime/context";
import { FailureNotice } from "../../runtime/loading/FailureNotice";
import { NewTabLink } from "../../ui/NewTabLink";
import { useSong } from "../../ui/useSong";
import styles from "./FailureBalloon.module.css";
import { usePlayback } from "./MusicProvider";

export function FailureBalloon() {
  const { songFailed } = useWords("music");
  const { openSong } = useWords("player");
  const { url } = useSong();
  const { state, toggle, close } = usePlayback();
  return (
    <FailureNotice
      words={useWords("common")}
      failure={state.chunkFailure ?? songFailed}
      onRetry={toggle}
      onClose={close}
      className={styles.balloon}
    >
      {url && <NewTabLink href={url}>{openSong}</NewTabLink>}
    </FailureNotice>
  );
}
