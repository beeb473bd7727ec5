import { storedItem } from "../../../runtime/storage";

export const storedWindows = (base: string) => storedItem("sessionStorage", base, "windows");
export const clearWindows = (base: string) => storedWindows(base).write({});

const storedBoot = (base: string) => storedItem("localStorage", base, "boot");

/** Whether this browser has shown the desktop before, and so skips the boot screen. */
export const hasBooted = (base: string) => storedBoot(base).read().hasBooted === true;
export const markBooted = (base: string) => storedBoot(base).write({ hasBooted: true });
