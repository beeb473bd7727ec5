import type { SourceOptions } from "../source";
import styles from "./mediaWindow.module.css";

export function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]>,
  ...children: Node[]
): HTMLElementTagNameMap[Name] {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

export function windowButton(
  kind: "close" | "float",
  label: string,
  onclick: () => void,
): HTMLElement {
  const className = `${styles.button} ${kind === "close" ? styles.close : styles.float}`;
  return element("button", { className, title: label, ariaLabel: label, onclick });
}

/**
 * Opens the small window that a player shows in, and returns the empty element for it. This is
 * outside React because providers replace and move what they are given, and so that a site with
 * only audio carries none of it.
 */
export function openWindow(options: SourceOptions, ...controls: HTMLElement[]): HTMLElement {
  const { song, title, wordsOf, host, store, signal, close } = options;
  const words = { ...wordsOf("music"), ...wordsOf("mediaWindow") };
  const stage = element("div", { id: `player-${Math.random().toString(36).slice(2)}` });
  const bar = element(
    "div",
    { className: styles.bar },
    element("span", { textContent: title, dir: "auto" }),
    ...controls,
    windowButton("close", words.stopMusic, close),
  );
  const screen = element("div", { className: styles.screen }, stage);
  const frame = element(
    "section",
    { className: styles.window, ariaLabel: words.mediaWindow },
    bar,
    screen,
  );
  frame.dataset.source = song.source;
  host.append(frame);
  store.set({ mediaWindow: frame });

  // Some providers leave their frame without a name.
  const naming = new MutationObserver(() => {
    for (const made of screen.querySelectorAll("iframe")) made.title ||= title;
  });
  naming.observe(screen, { childList: true, subtree: true });

  signal.addEventListener("abort", () => {
    naming.disconnect();
    frame.remove();
    store.set({ mediaWindow: undefined });
  });
  return stage;
}
