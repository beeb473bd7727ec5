import type { WordGroup, WordGroups } from "../../../../model/i18n/words";
import type { Song } from "../../../../model/music/music";
import type { ChunkFailure } from "../../runtime/loading/chunkLoader";
import type { Store } from "../../runtime/store";

/** Events from the player. The buttons show these, not what was clicked. */
export type SourceEvent = "loading" | "playing" | "paused" | "ended" | "failed";

export interface Sound {
  volume: number;
  isMuted: boolean;
}

export interface PlaybackState extends Sound {
  status: "idle" | Exclude<SourceEvent, "ended">;
  index: number;
  /** Whether the song that was last opened can be muted on this device. */
  hasMute?: boolean;
  chunkFailure?: ChunkFailure;
  /** The open song's player, once it takes commands. */
  source?: Source;
  /** The window that the player shows in, which the working desktop takes over. */
  mediaWindow?: HTMLElement;
}

/** What a song needs of the page. */
export interface Stage {
  base: string;
  /** The groups that have arrived, which include those of the source's own chunk. */
  words: Partial<WordGroups>;
  /** An element that never moves and outlives every screen. */
  host: HTMLElement;
}

export interface SessionOptions extends Stage {
  song: Song;
  store: Store<PlaybackState>;
  /** The source then removes all that it has made. */
  signal: AbortSignal;
  lacksWindow(): boolean;
  /** Ends the song, as closing its window does. */
  close(): void;
  fail(): void;
  /** Goes to another song. Absent when there is only one. */
  step?(by: 1 | -1, continues?: boolean): void;
}

export interface SongSession {
  play(): void;
  pause(): void;
  applySound(): void;
}

export interface SourceOptions
  extends Pick<SessionOptions, "song" | "base" | "host" | "store" | "signal" | "close" | "step"> {
  /** The song's address. It is empty for the stand-in loop. */
  url: string;
  title: string;
  /** Name the group with a string literal, as for `useWords`. */
  wordsOf<Group extends WordGroup>(group: Group): WordGroups[Group];
  on(event: SourceEvent): void;
}

export interface Source {
  play(): void;
  pause(): void;
  seek(seconds: number): void;
  setSound?(sound: Sound): void;
  /** In seconds. A length that is unknown, or has no end, is not a positive finite number. */
  progress(): Promise<[place: number, length: number]>;
  /** Set for a file, for the visualizer. */
  media?: HTMLMediaElement;
  /** It begins at the song's start time by itself. */
  seeksToStartItself?: boolean;
}

/** Resolves once the player takes commands. */
export type CreateSource = (options: SourceOptions) => Promise<Source>;

/** What a source's chunk exports. */
export interface SourceModule {
  openSession(options: SessionOptions): SongSession;
}
