/** While it is set, this browser sends no insights. */
const KEY = "hompy:no-insights";

/** Nothing, where the browser blocks its storage. */
export function readOptOut(): boolean | undefined {
  try {
    return localStorage.getItem(KEY) !== null;
  } catch {
    return undefined;
  }
}

export function writeOptOut(isOut: boolean): void {
  try {
    if (isOut) localStorage.setItem(KEY, "1");
    else localStorage.removeItem(KEY);
  } catch {
    // Blocked, or full. Reading it back tells.
  }
}
