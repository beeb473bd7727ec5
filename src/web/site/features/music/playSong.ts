import { isActive, type Playback } from "./playback";

/** Plays one song of the list, unless it is playing already. */
export function playSong({ store, close, toggle }: Playback, index: number): void {
  if (store.get().index !== index) {
    close();
    store.set({ index });
  }
  if (!isActive(store.get())) toggle();
}
