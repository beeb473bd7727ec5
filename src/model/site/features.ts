/**
 * A feature's name is also its chunk's name and, for a tab, its UI string key and path segment.
 *
 * `place` is "tab" (a tab and a mobile section), "main" (atop Main), "projects" (replaces the list)
 * or "mobile" (a mobile section only). A static build omits features that need a server.
 */
const FEATURES = {
  showcase: { place: "main", needsServer: false },
  room: { place: "main", needsServer: false },
  gallery: { place: "projects", needsServer: false },
  shelf: { place: "mobile", needsServer: false },
  apps: { place: "mobile", needsServer: false },
  friends: { place: "tab", needsServer: false },
  guestbook: { place: "tab", needsServer: true },
} as const satisfies Record<string, { place: string; needsServer: boolean }>;

export type FeatureName = keyof typeof FEATURES;
/** The optional features that a site has turned on. */
export type Features = Partial<Record<FeatureName, true>>;

export type TabFeature = {
  [Name in FeatureName]: (typeof FEATURES)[Name]["place"] extends "tab" ? Name : never;
}[FeatureName];

function namesOf(features: Features): FeatureName[] {
  return (Object.keys(FEATURES) as FeatureName[]).filter((name) => features[name]);
}

export function featuresAt(
  place: (typeof FEATURES)[FeatureName]["place"],
  features: Features,
): FeatureName[] {
  return namesOf(features).filter((name) => FEATURES[name].place === place);
}

export function tabFeaturesOf(features: Features): TabFeature[] {
  return featuresAt("tab", features) as TabFeature[];
}

export function serverFeatures(features: Features): FeatureName[] {
  return namesOf(features).filter((name) => FEATURES[name].needsServer);
}
