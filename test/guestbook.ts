import { runHompy } from "./hompy";

let guests = 0;

/** Posts an entry, from a new address unless one is given. The server must trust loopback. */
export function sign(url, entry, { from = `10.0.${++guests >> 8}.${guests & 255}`, headers } = {}) {
  const isRaw = typeof entry === "string" || entry instanceof Uint8Array;
  return fetch(`${url}/api/guestbook`, {
    method: "POST",
    headers: { "content-type": "application/json", "x-forwarded-for": from, ...headers },
    body: isRaw ? entry : JSON.stringify({ name: "Guest", message: "Hello", ...entry }),
  });
}

export const BEHIND_PROXY = { HOMPY_TRUST_PROXY: "loopback" };

/** `hompy guestbook …` on a data folder. */
export const ownerOf =
  (data) =>
  (...args) =>
    runHompy(["guestbook", "--data", data, ...args.map(String)]);
