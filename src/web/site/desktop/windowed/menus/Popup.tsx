import { type ComponentProps, type ComponentType, useRef, useState } from "react";
import { useWords } from "../../../runtime/context";
import { ErrorBoundary } from "../../../runtime/loading/ErrorBoundary";
import { useChunk } from "../../../runtime/loading/useChunk";
import type { Desk } from "../../../ui/appKit/contract";
import { useDismissal } from "../../../ui/useDismissal";
import styles from "../taskbar/Taskbar.module.css";

export interface PanelProps {
  desk: Desk;
  close(): void;
}

type PanelName = "StartMenu" | "Calendar" | "Volume";

function Panel({
  name,
  button,
  desk,
  close,
}: PanelProps & { name: PanelName; button: HTMLElement | null }) {
  const { loading } = useWords("common");
  const { module, failure } = useChunk<Record<PanelName, ComponentType<PanelProps>>>("panels");
  const root = useRef<HTMLDivElement>(null);
  useDismissal(root, button, (byKey) => {
    if (byKey) button?.focus();
    close();
  });
  const Content = module?.[name];
  return (
    <div ref={root} className={styles.panel} data-panel={name}>
      <ErrorBoundary>
        {Content ? (
          <Content desk={desk} close={close} />
        ) : (
          <div className={styles.waiting}>{failure ?? loading}</div>
        )}
      </ErrorBoundary>
    </div>
  );
}

interface PopupProps extends ComponentProps<"button"> {
  name: PanelName;
  desk: Desk;
}

/** A taskbar button that toggles a panel. */
export function Popup({ name, desk, ...rest }: PopupProps) {
  const [isOpen, setIsOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  return (
    <>
      <button
        ref={button}
        type="button"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
        {...rest}
      />
      {isOpen && (
        <Panel name={name} button={button.current} desk={desk} close={() => setIsOpen(false)} />
      )}
    </>
  );
}
