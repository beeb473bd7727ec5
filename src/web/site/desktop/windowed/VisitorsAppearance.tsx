import { type ComponentType, useState } from "react";
import { useShell } from "../../runtime/context";
import { ErrorBoundary } from "../../runtime/loading/ErrorBoundary";
import { useChunk } from "../../runtime/loading/useChunk";
import { storedPreferences } from "../../runtime/storage";
import type { AppearanceProps } from "../../ui/appKit/contract";

/** Loads the Display app's chunk to apply stored preferences, only if the visitor has any. */
export function VisitorsAppearance(props: AppearanceProps) {
  const { base, desktop } = useShell();
  const [hasChosen] = useState(() => Object.keys(storedPreferences(base).read()).length > 0);
  const isWanted = hasChosen && desktop?.apps.includes("display") === true;
  const { module } = useChunk<{ Appearance: ComponentType<AppearanceProps> }>(
    "displayApp",
    isWanted,
  );
  return <ErrorBoundary>{module && <module.Appearance {...props} />}</ErrorBoundary>;
}
