import "./global.css";
import "./ui/tooltips.css";
import { MusicProvider } from "./features/music/MusicProvider";
import { type Runtime, RuntimeContext, useRuntime, useView } from "./runtime/context";
import { useScreenChange } from "./runtime/navigation/useScreenChange";
import { nestScreens } from "./runtime/nestScreens";
import { hasMobilePage, LAYOUTS, type Layout, screensOf } from "./runtime/pageKinds";
import { useIsHydrated } from "./runtime/useBrowserValue";
import { useTipDismissal } from "./ui/useTipDismissal";

/** The hidden layout's code is not loaded, so hydration skips its markup, and then removes it. */
const SKIPPED = { dangerouslySetInnerHTML: { __html: "" }, suppressHydrationWarning: true };

function Layouts() {
  const { chunks, shell } = useRuntime();
  const view = useView();
  const isHydrated = useIsHydrated();
  useScreenChange(view);
  useTipDismissal();

  const nestedScreens = (layout: Layout) =>
    nestScreens(screensOf(view.page, layout, shell), chunks);

  // The same key as below, so that navigating from a tab to a post keeps the book mounted.
  if (!hasMobilePage(view.page)) return [<div key="desktop">{nestedScreens("desktop")}</div>];
  return LAYOUTS.map((layout) =>
    view.layout === layout || view.layout === "both" ? (
      <div key={layout} id={layout} data-layout={layout} data-chosen={isHydrated || undefined}>
        {nestedScreens(layout)}
      </div>
    ) : (
      !isHydrated && <div key={layout} id={layout} data-layout={layout} {...SKIPPED} />
    ),
  );
}

export function App({ runtime }: { runtime: Runtime }) {
  return (
    <RuntimeContext value={runtime}>
      <MusicProvider>
        {/* A change of language remounts the screens, but not the music above them. */}
        <Layouts key={runtime.shell.prefix} />
      </MusicProvider>
    </RuntimeContext>
  );
}
