import { usePlayback } from "../features/music/MusicProvider";
import { isActive } from "../features/music/playback";
import { VideoPlayer } from "../features/video/VideoPlayer";
import type { EmbedProps } from "../runtime/loading/Feature";

export default function Video({ embed }: EmbedProps<"video">) {
  const { store, toggle } = usePlayback();
  return <VideoPlayer video={embed} onPlay={() => isActive(store.get()) && toggle()} />;
}
