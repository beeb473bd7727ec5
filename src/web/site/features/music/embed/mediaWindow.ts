import type { SourceOptions } from "../source";
import styles from "./mediaWindow.module.css";

export function createElement<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Partial<HTMLElementTagNameMap[Name]>,
  ...children: Node[]
): HTMLElementTagNameMap[Name] {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

export function windowButton(
  kind: "close" | "float",
  label: string,
  onclick: () => void,
): HTMLElement {
  const className = `${styles.button} ${kind === "close" ? styles.close : styles.float}`;
  return createElement("button", { className, title: label, ariaLabel: label, onclick });
}

/**
 * Opens the media window, and returns an empty container for the provider's player. It is built
 * outside React, because providers replace or move the container.
 */
export function openWindow(options: SourceOptions, ...controls: HTMLElement[]): HTMLElement {
  const { song, title, wordsOf, host, store, signal, close } = options;
  const words = { ...wordsOf("music"), ...wordsOf("mediaWindow") };
  const container = createElement("div", { id: `player-${Math.random().toString(36).slice(2)}` });
  const bar = createElement(
    "div",
    { className: styles.bar },
    createElement("span", { textContent: title, dir: "auto" }),
    ...controls,
    windowButton("close", words.stopMusic, close),
  );
  const screen = createElement("div", { className: styles.screen }, container);
  const frame = createElement(
    "section",
    { className: styles.window, ariaLabel: words.mediaWindow },
    bar,
    screen,
  );
  frame.dataset.source = song.source;
  host.append(frame);
  store.set({ mediaWindow: frame });

  // Some providers' iframes have no title, which screen readers need.
  const titleObserver = new MutationObserver(() => {
    for (const iframe of screen.querySelectorAll("iframe")) iframe.title ||= title;
  });
  titleObserver.observe(screen, { childList: true, subtree: true });

  signal.addEventListener("abort", () => {
    titleObserver.disconnect();
    frame.remove();
    store.set({ mediaWindow: undefined });
  });
  return container;
}
