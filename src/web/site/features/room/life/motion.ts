/** Plays one short sequence at a time. Each step is a frame, and how many milliseconds it stays. */
export function frameSequencer(show: (frame: number) => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function play([step, ...rest]: [frame: number, stay: number][], onEnd?: () => void): void {
    clearTimeout(timer);
    if (step) {
      show(step[0]);
      timer = setTimeout(play, step[1], rest, onEnd);
    } else onEnd?.();
  }
  return play;
}
