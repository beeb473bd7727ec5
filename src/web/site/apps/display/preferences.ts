// A visitor's Display preferences, stored in `localStorage`.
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

/** An absent field means the site's default. */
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

/** The store that `DisplayApp` and `Appearance` share. Every change is saved. */
export function preferencesOf(base: string): Store<Preferences> {
  if (!store) {
    const made = createStore(readPreferences(base));
    made.subscribe(() => storedPreferences(base).write(made.get()));
    store = made;
  }
  return store;
}

/** With no skin, clears the inline properties, so that the site's skin applies again. */
export function applySkin({ style }: HTMLElement, skin: SiteSkin | undefined): void {
  for (const [name, value] of skinProperties(skin ?? SKIN_NAMES[0]))
    style.setProperty(name, skin ? value : "");
}
