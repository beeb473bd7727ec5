import { useWords } from "../../runtime/context";
import { FailureNotice } from "../../runtime/loading/FailureNotice";
import { NewTabLink } from "../../ui/NewTabLink";
import { useSong } from "../../ui/useSong";
import { usePlayback } from "./MusicProvider";

export function SongFailure({ className }: { className?: string }) {
  const words = useWords("common");
  const { songFailed } = useWords("music");
  const { openSong } = useWords("player");
  const { url } = useSong();
  const { state, toggle, close } = usePlayback();
  if (state.status !== "failed") return null;
  return (
    <FailureNotice
      words={words}
      failure={state.chunkFailure ?? songFailed}
      onRetry={toggle}
      onClose={close}
      className={className}
    >
      {url && <NewTabLink href={url}>{openSong}</NewTabLink>}
    </FailureNotice>
  );
}
