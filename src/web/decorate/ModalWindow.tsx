import { type ComponentProps, useId, useLayoutEffect, useRef } from "react";
import roller from "../dev/roller.svg";

interface ModalWindowProps
  extends Pick<
    ComponentProps<"dialog">,
    "className" | "inert" | "role" | "children" | "aria-describedby" | "onKeyDown"
  > {
  title: string;
  onClose(): void;
}

/** A modal dialog. It focuses its `data-first` element, and restores focus on closing. */
export function ModalWindow({ title, onClose, onKeyDown, children, ...rest }: ModalWindowProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const shown = dialog.current;
    const opener = (shown?.getRootNode() as ShadowRoot | undefined)?.activeElement;
    shown?.showModal();
    shown?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => {
      shown?.close();
      // Defer, because the window behind stays inert until React has finished its commit.
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      // Keeps focus, and so the shortcuts, in the dialog after a click on its background.
      tabIndex={-1}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onKeyDown={(event) => {
        onKeyDown?.(event);
        // Handle Escape here: on a second press the browser closes a dialog without asking.
        if (event.key !== "Escape" || event.defaultPrevented) return;
        event.preventDefault();
        if (!event.repeat) onClose();
      }}
      {...rest}
    >
      <div className="titleBar">
        <img src={roller} alt="" />
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="close" aria-label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
