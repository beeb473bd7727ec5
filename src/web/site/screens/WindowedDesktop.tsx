import { Workspace } from "../desktop/windowed/Workspace";
import { usePlayback } from "../features/music/MusicProvider";
import { isActive } from "../features/music/playback";
import { StopMusic } from "../features/music/StopMusic";
import { titleOf } from "../features/music/titleOf";
import { useWords } from "../runtime/context";
import { Glyph } from "../ui/Glyph";
import { MUTED, SOUND } from "../ui/glyphs";
import { useSong } from "../ui/useSong";

/** It renders a page's further screens itself, in the Portfolio window, so it takes no children. */
export default function WindowedDesktop() {
  const { state, store, toggle, close, playSong } = usePlayback();
  const media = {
    element: state.mediaWindow,
    title: titleOf(useSong(), useWords("music")),
    isPlaying: isActive(state),
    pause: () => isActive(store.get()) && toggle(),
    close,
  };
  return (
    <Workspace
      media={media}
      playSong={playSong}
      music={<StopMusic place="tray" />}
      speaker={<Glyph shape={state.isMuted ? MUTED : SOUND} />}
      corner={<StopMusic place="corner" />}
    />
  );
}
