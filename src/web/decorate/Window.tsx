import { type ComponentProps, useId, useLayoutEffect, useRef } from "react";
import roller from "../dev/roller.svg";

interface Props
  extends Pick<
    ComponentProps<"dialog">,
    "className" | "inert" | "role" | "children" | "aria-describedby" | "onKeyDown"
  > {
  title: string;
  onClose(): void;
}

/** A modal window. It gives the focus to its `data-first`, and back when it goes. */
export function Window({ title, onClose, onKeyDown, children, ...rest }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const shown = dialog.current;
    const opener = (shown?.getRootNode() as ShadowRoot | undefined)?.activeElement;
    shown?.showModal();
    shown?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => {
      shown?.close();
      // The window behind is inert until React has finished.
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      // So that a click on nothing keeps the keys here.
      tabIndex={-1}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onKeyDown={(event) => {
        onKeyDown?.(event);
        // Left to the browser, a second Escape would close the window without asking.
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
