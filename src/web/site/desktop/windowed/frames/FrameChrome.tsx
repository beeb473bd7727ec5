import { type KeyboardEvent, type MouseEvent, useRef, useState } from "react";
import { PATHS } from "../../../../../model/pages/routes";
import { useUrl, useWords } from "../../../runtime/context";
import { useIsHydrated } from "../../../runtime/useBrowserValue";
import { AppIcon } from "../../../ui/appKit/AppIcon";
import { ARROWS } from "../../../ui/appKit/itemInput";
import { classes } from "../../../ui/classes";
import { Glyph, type Shape } from "../../../ui/Glyph";
import { CLOSE, MAXIMIZE, MINIMIZE } from "../../../ui/glyphs";
import bar from "../../classic/Window.module.css";
import { iconOf } from "../state/windowNames";
import styles from "./Frame.module.css";
import { dragFrame } from "./frameGestures";
import { type Edge, type Rect, resize } from "./geometry";
import type { FrameProps } from "./useFrame";
import { type KeyboardMode, useWindowMenu } from "./useWindowMenu";

const RESTORE: Shape = { name: "restore", path: "M5 2h9v8h-2V9h1V4H6v1H5zM2 6h9v8H2zm1 2v5h7V8z" };
const STEP_PX = 20;
const EDGES: Record<string, Edge> = {
  n: [0, -1],
  e: [1, 0],
  s: [0, 1],
  w: [-1, 0],
  nw: [-1, -1],
  ne: [1, -1],
  se: [1, 1],
  sw: [-1, 1],
};

interface CaptionButtonProps {
  label: string;
  shape: Shape;
  onClick(): void;
  /** Before hydration the button is a link to this URL. With no URL, it needs scripts to show. */
  href?: string;
}

function CaptionButton({ label, shape, onClick, href }: CaptionButtonProps) {
  const props = {
    className: classes(bar.button, styles.button, shape === CLOSE && bar.close),
    "aria-label": label,
    "data-tip": label,
    children: <Glyph shape={shape} />,
  };
  if (useIsHydrated() || !href)
    return <button type="button" onClick={onClick} data-needs-script {...props} />;
  return <a href={href} {...props} />;
}

export type FrameChromeProps = Pick<FrameProps, "desk" | "window"> & { title: string };

/** The title bar and resize handles. On the menu button, arrows move and Shift+arrows resize. */
export function FrameChrome({ desk, window, title }: FrameChromeProps) {
  const words = useWords("windows", "desktop", "common");
  const { id, rect, min, isMaximized } = window;
  const home = useUrl(PATHS.home);
  const menuOf = useWindowMenu(desk);
  const handle = useRef<HTMLButtonElement>(null);
  const [keyboard, setKeyboard] = useState<{ mode: KeyboardMode; from: Rect }>();
  const place = (to: Rect) => desk.dispatch({ type: "place", id, rect: to });
  const toggleMaximize = () => desk.dispatch({ type: "toggleMaximize", id });
  const isOnButton = ({ target }: MouseEvent) =>
    target instanceof Element && target.closest("a, button") !== null;

  function begin(mode: KeyboardMode): void {
    handle.current?.focus();
    setKeyboard({ mode, from: rect });
  }

  function onKey(event: KeyboardEvent): void {
    const [x = 0, y = 0] = ARROWS[event.key] ?? [];
    const [dx, dy] = [x * STEP_PX, y * STEP_PX];
    if ((x || y) && !isMaximized && !event.altKey) {
      const isSizing = event.shiftKey || keyboard?.mode === "size";
      place(
        isSizing
          ? resize(rect, [1, 1], dx, dy, min, desk.store.get().area)
          : { ...rect, x: rect.x + dx, y: rect.y + dy },
      );
    } else if (keyboard && ["Enter", "Escape"].includes(event.key)) {
      if (event.key === "Escape") place(keyboard.from);
      setKeyboard(undefined);
    } else {
      return;
    }
    event.preventDefault();
  }

  const showMenu = (event: MouseEvent<HTMLElement>) => desk.showMenu(event, menuOf(window, begin));
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: its buttons give keyboard access. */}
      <div
        className={classes(bar.titleBar, styles.titleBar)}
        onPointerDown={(event) => isOnButton(event) || dragFrame(event, desk, window)}
        // Keep focus in the window's content.
        onMouseDown={(event) => event.preventDefault()}
        onDoubleClick={(event) => isOnButton(event) || toggleMaximize()}
        onContextMenu={showMenu}
      >
        <button
          ref={handle}
          type="button"
          className={styles.menuButton}
          aria-label={words.windowMenu}
          aria-haspopup="menu"
          onClick={showMenu}
          onKeyDown={onKey}
          onBlur={() => setKeyboard(undefined)}
          data-needs-script
        >
          <AppIcon {...iconOf(window)} size={16} />
        </button>
        <span className={classes(bar.title, styles.title)}>
          <bdi>{title}</bdi>
        </span>
        <CaptionButton
          label={words.minimize}
          shape={MINIMIZE}
          href={home}
          onClick={() => desk.dispatch({ type: "minimize", id })}
        />
        <CaptionButton
          label={isMaximized ? words.restore : words.maximize}
          shape={isMaximized ? RESTORE : MAXIMIZE}
          onClick={toggleMaximize}
        />
        <CaptionButton
          label={words.close}
          shape={CLOSE}
          href={home}
          onClick={() => desk.close(id)}
        />
        {keyboard && (
          <span className={styles.hint} role="alert">
            {words.arrowsHint}
          </span>
        )}
      </div>
      {!isMaximized &&
        Object.entries(EDGES).map(([name, edge]) => (
          <div
            key={name}
            className={styles.edge}
            data-edge={name}
            data-needs-script
            onPointerDown={(event) => dragFrame(event, desk, window, edge)}
          />
        ))}
    </>
  );
}
