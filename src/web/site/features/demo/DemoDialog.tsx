import { useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import type { Demo } from "../../../../model/embeds/embed";
import { useWords } from "../../runtime/context";
import { useOverlayEntry } from "../../runtime/navigation/useOverlayEntry";
import { DemoFrame } from "../../ui/demo/DemoFrame";
import { Glyph } from "../../ui/Glyph";
import { CLOSE, LEFT } from "../../ui/glyphs";
import modal from "../../ui/modalWindow.module.css";
import styles from "./Demo.module.css";

/** A window over the page, which on a phone fills the screen. Back closes it. */
export function DemoDialog({ demo, onClose }: { demo: Demo; onClose(): void }) {
  const words = useWords("demo", "common");
  const dialog = useRef<HTMLDialogElement>(null);
  function end(): void {
    // Closing it first returns the focus to the Run button.
    dialog.current?.close();
    onClose();
  }
  const leaveEntry = useOverlayEntry(end);
  function close(): void {
    leaveEntry();
    // Not left to the history, where the demo may have added entries of its own.
    end();
  }
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("iframe")?.focus();
  }, []);

  return createPortal(
    <dialog
      ref={dialog}
      className={`${modal.window} ${styles.window}`}
      aria-label={demo.title}
      onClose={close}
    >
      <div className={`${modal.bar} ${styles.bar}`}>
        <button type="button" className={styles.back} onClick={close}>
          <Glyph shape={LEFT} />
          {words.demoBack}
        </button>
        <bdi lang={demo.lang}>{demo.title}</bdi>
        <button type="button" className={styles.close} aria-label={words.close} onClick={close}>
          <Glyph shape={CLOSE} />
        </button>
      </div>
      <DemoFrame demo={demo} />
    </dialog>,
    document.body,
  );
}
