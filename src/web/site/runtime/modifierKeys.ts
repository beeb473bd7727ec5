type ModifierKeys = Record<"altKey" | "ctrlKey" | "metaKey" | "shiftKey", boolean>;

/** With one of these keys held, a key press is a browser shortcut. */
export const isShortcut = (event: ModifierKeys) => event.altKey || event.ctrlKey || event.metaKey;

export const isModified = (event: ModifierKeys) => isShortcut(event) || event.shiftKey;

/** A link's click handler. A modified click keeps its default, such as opening a new tab. */
export const onPlainClick =
  (run: () => void) => (event: ModifierKeys & Pick<Event, "preventDefault">) => {
    if (isModified(event)) return;
    event.preventDefault();
    run();
  };
