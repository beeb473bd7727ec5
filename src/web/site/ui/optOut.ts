import { storedValue } from "../runtime/storage";

/** While it is set, this browser sends no insights. */
const OPT_OUT = storedValue("localStorage", "hompy:no-insights");

/** Undefined if the browser blocks storage. */
export function readOptOut(): boolean | undefined {
  const value = OPT_OUT.read();
  return value === undefined ? undefined : value !== null;
}

export const writeOptOut = (isOptedOut: boolean) => OPT_OUT.write(isOptedOut ? 1 : undefined);
