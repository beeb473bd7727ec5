/** An element whose content and styles the page cannot touch, nor they the page. */
export function shadowHost(name: string, css: string) {
  const host = document.createElement(name);
  const shadow = host.attachShadow({ mode: "open" });
  // A style element would need its hash in the page's policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  shadow.adoptedStyleSheets = [sheet];
  return { host, shadow };
}

export function element(name: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}
