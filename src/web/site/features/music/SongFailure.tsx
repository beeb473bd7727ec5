import { fill } from "../../../../model/i18n/fill";
import { useShell, useWords } from "../../runtime/context";
import { FailureNotice } from "../../runtime/loading/FailureNotice";
import { NewTabLink } from "../../ui/NewTabLink";
import { usePlayback } from "./MusicProvider";
import { titleOf } from "./titleOf";

/** Says that playback stopped, or that it went on without a song. */
export function SongFailure({ className }: { className?: string }) {
  const words = useWords("common", "music", "player");
  const { songs } = useShell();
  const { state, store, playSong, close } = usePlayback();
  const hasStopped = state.status === "failed";
  const index = (hasStopped ? state.index : state.skipped) ?? -1;
  const song = songs[index];
  if (!song) return null;
  const message = hasStopped
    ? words.songFailed
    : fill(words.songSkipped, { title: titleOf(song, words) });
  return (
    <FailureNotice
      words={words}
      failure={state.chunkFailure ?? message}
      onRetry={() => playSong(index)}
      onClose={hasStopped ? close : () => store.set({ skipped: undefined })}
      className={className}
    >
      {song.url && <NewTabLink href={song.url}>{words.openSong}</NewTabLink>}
    </FailureNotice>
  );
}
