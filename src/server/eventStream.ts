import type { IncomingMessage, ServerResponse } from "node:http";

/** Server-sent events that carry the current state, on connecting and on each `send`. */
export function createEventStream(stateOf: () => unknown) {
  const subscribers = new Set<ServerResponse>();
  const sendTo = (one: ServerResponse) => one.write(`data: ${JSON.stringify(stateOf())}\n\n`);
  return {
    subscribe(_: IncomingMessage, response: ServerResponse): void {
      response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
      subscribers.add(response.on("close", () => subscribers.delete(response)));
      // The default is three seconds, which is long to wait for a restarted server.
      response.write("retry: 500\n");
      sendTo(response);
    },
    send: () => subscribers.forEach(sendTo),
    hasSubscribers: () => subscribers.size > 0,
  };
}
