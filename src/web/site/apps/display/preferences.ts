// What a visitor has chosen in Display. It stays in their own browser.
import {
  type SiteSkin,
  SKIN_NAMES,
  type SkinName,
  skinProperties,
} from "../../../../model/site/skins";
import { oneOf, storedPreferences } from "../../runtime/storage";
import { createStore, type Store } from "../../runtime/store";
import hills from "../../ui/pictures/wallpaper.avif";
import lagoon from "./wallpapers/lagoon.svg";
import moonrise from "./wallpapers/moonrise.svg";
import ribbons from "./wallpapers/ribbons.svg";

export const DESKTOP_WALLPAPERS = { hills, moonrise, lagoon, ribbons };
export const WALLPAPER_NAMES = Object.keys(
  DESKTOP_WALLPAPERS,
) as (keyof typeof DESKTOP_WALLPAPERS)[];
export const SAVERS = ["stars", "lines", "name"] as const;
export const SAVER_MINUTES = [1, 3, 10] as const;

/** What is absent is as the owner has it. */
export interface Preferences {
  wallpaper?: keyof typeof DESKTOP_WALLPAPERS;
  skin?: SkinName;
  saver?: (typeof SAVERS)[number];
  saverMinutes?: (typeof SAVER_MINUTES)[number];
}

function readPreferences(base: string): Preferences {
  const { wallpaper, skin, saver, saverMinutes } = storedPreferences(base).read();
  return {
    wallpaper: oneOf(WALLPAPER_NAMES, wallpaper),
    skin: oneOf(SKIN_NAMES, skin),
    saver: oneOf(SAVERS, saver),
    saverMinutes: oneOf(SAVER_MINUTES, saverMinutes),
  };
}

let store: Store<Preferences> | undefined;

/** One store for the app and for what it does to the desktop. Every change is saved. */
export function preferencesOf(base: string): Store<Preferences> {
  if (!store) {
    const made = createStore(readPreferences(base));
    made.subscribe(() => storedPreferences(base).write(made.get()));
    store = made;
  }
  return store;
}

/** With no skin, the element has the page's own again. */
export function applySkin({ style }: HTMLElement, skin: SiteSkin | undefined): void {
  for (const [name, value] of skinProperties(skin ?? SKIN_NAMES[0]))
    style.setProperty(name, skin ? value : "");
}
