import { type ComponentType, type ReactNode, useEffect, useRef } from "react";
import { useRuntime } from "../../../runtime/context";
import { listenOnWindow } from "../../../runtime/listenOnWindow";
import notices from "../../../runtime/loading/FailureNotice.module.css";
import { useChunk } from "../../../runtime/loading/useChunk";
import { useStore } from "../../../runtime/store";
import { useDismissal } from "../../../ui/useDismissal";
import type { OpenMenu, WorkspaceDesk } from "../state/createDesk";

export interface MenuProps {
  menu: OpenMenu;
  onClose(): void;
}

function Failure({ menu, onClose, children }: MenuProps & { children: ReactNode }) {
  const root = useRef<HTMLDivElement>(null);
  useDismissal(root, menu.button, onClose);
  return (
    <div ref={root} className={notices.floating}>
      {children}
    </div>
  );
}

function LoadedMenu(props: MenuProps) {
  const { module, failure } = useChunk<{ Menu: ComponentType<MenuProps> }>("panels");
  return module ? <module.Menu {...props} /> : failure && <Failure {...props}>{failure}</Failure>;
}

/** Renders the open menu. Its chunk, `panels`, is preloaded on the first pointer move or key. */
export function MenuSlot({ desk, isNarrow }: { desk: WorkspaceDesk; isNarrow: boolean }) {
  const { chunks } = useRuntime();
  const { menu } = useStore(desk.menus);
  useEffect(() => {
    if (isNarrow) return;
    return listenOnWindow(["pointermove", "keydown"], () => chunks.load("panels"), { once: true });
  }, [chunks, isNarrow]);
  return (
    menu && (
      <LoadedMenu
        key={`${menu.x} ${menu.y}`}
        menu={menu}
        onClose={() => desk.menus.set({ menu: undefined })}
      />
    )
  );
}
