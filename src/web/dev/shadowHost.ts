/** A shadow DOM host, which isolates its styles from the page's. */
export function shadowHost(name: string, css: string) {
  const host = document.createElement(name);
  const shadow = host.attachShadow({ mode: "open" });
  // A style element would need its hash in the page's CSP.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  shadow.adoptedStyleSheets = [sheet];
  return { host, shadow };
}

export function element(name: string, ...children: (Node | string)[]): HTMLElement {
  const created = document.createElement(name);
  created.append(...children);
  return created;
}
