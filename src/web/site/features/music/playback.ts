import { VOLUME } from "../../../../model/constants";
import type { Song } from "../../../../model/music/music";
import type { ChunkFailure, ChunkResult } from "../../runtime/loading/chunkLoader";
import { createStore } from "../../runtime/store";
import type { PlaybackState, SongSession, Sound, SourceModule, Stage } from "./source";

export interface PlaybackOptions {
  songs: [Song, ...Song[]];
  load(song: Song): Promise<ChunkResult<SourceModule>>;
  stage(): Stage;
}

export type Playback = ReturnType<typeof createPlayback>;

export function isActive({ status }: PlaybackState): boolean {
  return status === "loading" || status === "playing";
}

/** The state and the list. Nothing is fetched, neither a source nor a song, until the first toggle. */
export function createPlayback({ songs, load, stage }: PlaybackOptions) {
  const store = createStore<PlaybackState>({
    status: "idle",
    index: 0,
    volume: VOLUME.initial,
    isMuted: false,
  });
  let lifetime: AbortController | undefined;
  let session: SongSession | undefined;
  let hasWindow = true;
  /** The way that the list last moved, which is also the way that a broken song is skipped. */
  let direction: 1 | -1 = 1;
  /** Since the visitor's last command, or the last song that played to its end. */
  let failures = 0;

  const song = () => songs[store.get().index] ?? songs[0];
  /** A provider's terms forbid playing with its player hidden. */
  const lacksWindow = () => !hasWindow && song().source !== "file";

  function end(status: "idle" | "failed", chunkFailure?: ChunkFailure): void {
    lifetime?.abort();
    session = undefined;
    store.set({ status, chunkFailure });
  }

  const close = () => end("idle");

  /** A list goes on past a broken song, until each has failed. It then rests on the first of them. */
  function fail(): void {
    if (isActive(store.get())) {
      const hasUntried = ++failures < songs.length;
      move(hasUntried);
      if (hasUntried) return;
    }
    end("failed");
  }

  async function open(): Promise<void> {
    lifetime = new AbortController();
    const { signal } = lifetime;
    store.set({ status: "loading", chunkFailure: undefined });
    const result = await load(song());
    if (signal.aborted) return;
    if ("failure" in result) return end("failed", result.failure);
    session = result.module.openSession({
      ...stage(),
      song: song(),
      store,
      signal,
      lacksWindow,
      close,
      fail,
      step: songs.length > 1 ? step : undefined,
    });
  }

  function play(): void {
    if (lacksWindow()) return;
    if (session) session.play();
    else void open();
  }

  const pause = () => (session ? session.pause() : close());

  function move(continues: boolean): void {
    close();
    store.set({ index: (store.get().index + direction + songs.length) % songs.length });
    if (continues) play();
  }

  function step(by: 1 | -1, continues = isActive(store.get())): void {
    failures = 0;
    direction = by;
    if (songs.length > 1) move(continues);
  }

  function toggle(): void {
    failures = 0;
    direction = 1;
    if (isActive(store.get())) pause();
    else play();
  }

  return {
    setOptions(options: PlaybackOptions): void {
      ({ songs, load, stage } = options);
    },
    store,
    toggle,
    /** Plays one song of the list, unless it is playing already. */
    playSong(index: number): void {
      if (store.get().index !== index) {
        close();
        store.set({ index });
      }
      if (!isActive(store.get())) toggle();
    },
    step,
    close,
    setSound(changes: Partial<Sound>): void {
      store.set(changes);
      session?.applySound();
    },
    /** The mobile page has no media window. */
    setHasWindow(isThere: boolean): void {
      hasWindow = isThere;
      if (lacksWindow() && isActive(store.get())) pause();
    },
  };
}
