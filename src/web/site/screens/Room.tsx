import { usePlayback } from "../features/music/MusicProvider";
import { isActive } from "../features/music/playback";
import { MiniRoom } from "../features/room/MiniRoom";
import { useResume, useWords } from "../runtime/context";
import { FailureNotice } from "../runtime/loading/FailureNotice";
import type { FeatureProps } from "../runtime/loading/Feature";
import { useSong } from "../ui/useSong";

export default function RoomFeature({ layout }: FeatureProps) {
  const words = useWords("common");
  const { room } = useResume();
  const { source, url } = useSong();
  const { state, toggle } = usePlayback();
  const isMobile = layout === "mobile";
  // On the desktop the player reports failures. The mobile page has no player, and no media window.
  const chunkFailure = isMobile && state.chunkFailure;
  const stereo = {
    isPlaying: isActive(state),
    hasFailed: isMobile && state.status === "failed",
    toggle,
    externalUrl: isMobile && source !== "file" ? url : undefined,
  };
  return (
    <>
      {chunkFailure && <FailureNotice words={words} failure={chunkFailure} onRetry={toggle} />}
      {room && (
        <MiniRoom key={room.life + room.sheet} room={room} layout={layout} stereo={stereo} />
      )}
    </>
  );
}
