import { storedItem } from "../../../runtime/storage";

export const storedWindows = (base: string) => storedItem("sessionStorage", base, "windows");
export const forgetWindows = (base: string) => storedWindows(base).write({});

const storedBoot = (base: string) => storedItem("localStorage", base, "boot");

/** Whether this browser has been on the desktop before. */
export const hasBooted = (base: string) => storedBoot(base).read().hasBooted === true;
export const rememberBoot = (base: string) => storedBoot(base).write({ hasBooted: true });
