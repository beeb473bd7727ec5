/** `sessionStorage` survives a reload of this tab, and `localStorage` stays on this device. */
type StorageArea = "sessionStorage" | "localStorage";

/** One JSON value in web storage. Never throws. */
export function storedValue(area: StorageArea, key: string) {
  return {
    /** Null if nothing is stored, and undefined if storage is blocked or the value is not JSON. */
    read(): unknown {
      try {
        return JSON.parse(window[area].getItem(key) ?? "null");
      } catch {
        return undefined;
      }
    },
    /** Undefined removes the value. */
    write(value: unknown): void {
      try {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
      } catch {
        // If storage is blocked or full, everything still works until the next reload.
      }
    },
  };
}

/** A stored object. Sites on one host share its storage, so the key includes the site's base. */
export function storedItem(area: StorageArea, base: string, name: string) {
  const { read, write } = storedValue(area, `hompy-${name}${base}`);
  // Another version may have written the object, so callers validate each field.
  return { read: (): Record<string, unknown> => Object(read()), write };
}

export const storedPreferences = (base: string) => storedItem("localStorage", base, "display");

export const asString = (value: unknown) => (typeof value === "string" ? value : undefined);
export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asStrings = (value: unknown) => asArray(value).flatMap((one) => asString(one) ?? []);
export const asNumber = (value: unknown) => (Number.isFinite(value) ? Number(value) : undefined);
export const oneOf = <Name extends string | number>(names: readonly Name[], value: unknown) =>
  names.find((name) => name === value);
