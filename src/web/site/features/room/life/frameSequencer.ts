/** Plays a sequence of frames. Starting a new sequence cancels the current one. */
export function frameSequencer(show: (frame: number) => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function play([step, ...rest]: [frame: number, durationMs: number][], onEnd?: () => void): void {
    clearTimeout(timer);
    if (step) {
      show(step[0]);
      timer = setTimeout(play, step[1], rest, onEnd);
    } else onEnd?.();
  }
  return play;
}
