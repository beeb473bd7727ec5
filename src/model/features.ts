import type { Room } from "./room";

/** The settings of the optional features. One that is absent is off. */
export interface Features {
  guestbook?: true;
  room?: Room;
}

export type FeatureName = keyof Features;

interface Feature {
  /** A tab and a mobile section of its own, or a block at the top of Main. */
  place: "tab" | "main";
  /** A static build leaves it out. */
  needsServer: boolean;
}

/** A feature's name is also its settings key, its chunk, its word and its tab's address. */
const FEATURES: Record<FeatureName, Feature> = {
  guestbook: { place: "tab", needsServer: true },
  room: { place: "main", needsServer: false },
};

const FEATURE_NAMES = Object.keys(FEATURES) as FeatureName[];

export function featuresAt(place: Feature["place"], features: Features): FeatureName[] {
  return FEATURE_NAMES.filter((name) => features[name] && FEATURES[name].place === place);
}

export function serverFeatures(features: Features): FeatureName[] {
  return FEATURE_NAMES.filter((name) => features[name] && FEATURES[name].needsServer);
}
