type ModifierKeys = Record<"altKey" | "ctrlKey" | "metaKey" | "shiftKey", boolean>;

/** With these keys held, a key press is the browser's shortcut. */
export const isShortcut = (event: ModifierKeys) => event.altKey || event.ctrlKey || event.metaKey;

export const isModified = (event: ModifierKeys) => isShortcut(event) || event.shiftKey;
