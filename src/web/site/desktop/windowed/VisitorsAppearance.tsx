import type { ComponentType } from "react";
import { useShell } from "../../runtime/context";
import { ErrorBoundary } from "../../runtime/loading/ErrorBoundary";
import { useChunk } from "../../runtime/loading/useChunk";
import { storedPreferences } from "../../runtime/storage";
import { useBrowserValue } from "../../runtime/useBrowserValue";
import type { AppearanceProps } from "../../ui/appKit/contract";

/** Display's own code applies a visitor's choices, so only a visitor who has made some fetches it. */
export function VisitorsAppearance(props: AppearanceProps) {
  const { base, desktop } = useShell();
  const hasChosen = () => Object.keys(storedPreferences(base).read()).length > 0;
  const isWanted = useBrowserValue(hasChosen, false) && desktop?.apps.includes("display") === true;
  const { module } = useChunk<{ Appearance: ComponentType<AppearanceProps> }>(
    "displayApp",
    isWanted,
  );
  return <ErrorBoundary>{module && <module.Appearance {...props} />}</ErrorBoundary>;
}
