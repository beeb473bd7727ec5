import { createContext, type ReactNode, use, useEffect, useRef, useState } from "react";
import { useRuntime, useView } from "../../runtime/context";
import { useStore } from "../../runtime/store";
import { SongIndexContext } from "../../ui/useSong";
import { createPlayback, type Playback, type PlaybackOptions } from "./playback";
import type { SourceModule } from "./source";

const PlaybackContext = createContext<Playback | undefined>(undefined);

/** Sits above the routes and layouts, so the song plays on through every change of screen. */
export function MusicProvider({ children }: { children: ReactNode }) {
  const {
    shell: { songs, base },
    chunks,
  } = useRuntime();
  const hasWindow = useView().layout !== "mobile";
  const host = useRef<HTMLDivElement>(null);
  const options: PlaybackOptions = {
    songs,
    load: (song) => chunks.load<SourceModule>(song.source),
    environment: () => ({ base, words: chunks.words, host: host.current ?? document.body }),
  };
  const [playback] = useState(() => createPlayback(options));
  // After a language switch, the next song opens with the new title and UI strings.
  playback.setOptions(options);
  useEffect(() => playback.setHasWindow(hasWindow), [playback, hasWindow]);
  return (
    <PlaybackContext value={playback}>
      <SongIndexContext value={playback.store}>{children}</SongIndexContext>
      <div ref={host} />
    </PlaybackContext>
  );
}

export function usePlayback() {
  const playback = use(PlaybackContext);
  if (!playback) throw new Error("usePlayback needs a MusicProvider above it.");
  return { ...playback, state: useStore(playback.store) };
}
