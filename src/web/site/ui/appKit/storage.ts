/** What outlives a reload of this tab, or what stays on this device. */
type Area = "sessionStorage" | "localStorage";

/** Sites under one host share its storage, so the key has the site's base. */
export function storedItem(area: Area, base: string, name: string) {
  const key = `hompy-${name}${base}`;
  return {
    /** Another version may have written it, so the caller checks what it finds. */
    read(): Record<string, unknown> {
      try {
        return Object(JSON.parse(window[area][key]));
      } catch {
        return {};
      }
    },
    write(value: object): void {
      try {
        window[area][key] = JSON.stringify(value);
      } catch {
        // Where storage is blocked or full, everything works until the next reload.
      }
    },
  };
}

export const storedPreferences = (base: string) => storedItem("localStorage", base, "display");

export const textIn = (value: unknown) => (typeof value === "string" ? value : undefined);
export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textsIn = (value: unknown) => listIn(value).flatMap((one) => textIn(one) ?? []);
export const numberIn = (value: unknown) => (Number.isFinite(value) ? Number(value) : undefined);
export const oneOf = <Name extends string | number>(names: readonly Name[], value: unknown) =>
  names.find((name) => name === value);
