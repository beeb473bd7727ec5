/** Listens on the window. Returns a function that stops, to use as an effect's cleanup. */
export function listenOnWindow<Type extends keyof WindowEventMap>(
  types: Type[],
  listener: (event: WindowEventMap[Type]) => void,
  options?: AddEventListenerOptions,
): () => void {
  const listening = new AbortController();
  for (const type of types)
    addEventListener(type, listener, { ...options, signal: listening.signal });
  return () => listening.abort();
}
