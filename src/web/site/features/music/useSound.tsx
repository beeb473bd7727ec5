import { VOLUME } from "../../../../model/constants";
import { useWords } from "../../runtime/context";
import { useBrowserValue } from "../../runtime/useBrowserValue";
import { useSong } from "../../ui/useSong";
import { usePlayback } from "./MusicProvider";
import { isVolumeLocked, soundControlsOf } from "./soundControls";

/** What a mute button and a volume slider need. `isMuted` is undefined where there is no mute. */
export function useSound() {
  const words = useWords("player");
  const { state, setSound } = usePlayback();
  const { hasVolume, hasMute } = soundControlsOf(useSong(), useBrowserValue(isVolumeLocked, false));
  return {
    isMuted: hasMute ? state.isMuted : undefined,
    onMute: (isMuted: boolean) => setSound({ isMuted }),
    slider: (className?: string) => (
      <input
        type="range"
        className={className}
        aria-label={words.volume}
        min={VOLUME.min}
        max={VOLUME.max}
        step={VOLUME.step}
        value={hasVolume ? state.volume : VOLUME.max}
        disabled={!hasVolume}
        title={hasVolume ? undefined : words.unavailable}
        onChange={(event) => setSound({ volume: event.target.valueAsNumber })}
      />
    ),
  };
}
