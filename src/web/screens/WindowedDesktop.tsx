import { Workspace } from "../desktop/full/Workspace";
import { usePlayback } from "../music/MusicProvider";
import { titleOf } from "../music/parts/titleOf";
import { isActive } from "../music/playback";
import { playSong } from "../music/playSong";
import { StopMusic } from "../music/StopMusic";
import { MUTED, SOUND } from "../music/soundGlyphs";
import { useWords } from "../runtime/context";
import { Glyph } from "../ui/Glyph";
import { useSong } from "../ui/useSong";

/** It renders a page's further screens itself, in the Portfolio window, so it takes no children. */
export default function WindowedDesktop() {
  const playback = usePlayback();
  const { state, store, toggle, close } = playback;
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
      playSong={(index) => playSong(playback, index)}
      music={<StopMusic place="tray" />}
      speaker={<Glyph shape={state.isMuted ? MUTED : SOUND} />}
      corner={<StopMusic place="corner" />}
    />
  );
}
