import { type ComponentType, useEffect } from "react";
import { useRuntime } from "../../runtime/context";
import { ErrorBoundary } from "../../runtime/loading/ErrorBoundary";
import { useStore } from "../../runtime/store";
import type { AppearanceProps } from "../../ui/appKit/contract";
import { storedPreferences } from "../../ui/appKit/storage";

/** Display's own code applies a visitor's choices, so only a visitor who has made some fetches it. */
export function VisitorsAppearance(props: AppearanceProps) {
  const { shell, chunks } = useRuntime();
  const result = useStore(chunks.results).displayApp;
  useEffect(() => {
    const hasChosen = Object.keys(storedPreferences(shell.base).read()).length > 0;
    if (hasChosen && shell.desktop?.apps.includes("display")) void chunks.load("displayApp");
  }, [shell, chunks]);
  if (!result || !("module" in result)) return null;
  const { Appearance } = result.module as { Appearance: ComponentType<AppearanceProps> };
  return (
    <ErrorBoundary>
      <Appearance {...props} />
    </ErrorBoundary>
  );
}
