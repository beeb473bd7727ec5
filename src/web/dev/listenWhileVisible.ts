/** A browser has six connections for each host, so a hidden tab closes its event stream. */
export function listenWhileVisible(
  url: string,
  onMessage: (data: string) => void,
  onError = () => {},
): void {
  let events: EventSource | undefined;
  function listen(): void {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(url);
    events.addEventListener("message", ({ data }) => onMessage(data));
    events.addEventListener("error", onError);
  }
  document.addEventListener("visibilitychange", listen);
  listen();
}
