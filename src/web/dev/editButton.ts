import css from "./editButton.css?inline";
import { element, shadowHost } from "./shadowHost";

/** Adds the link that opens the editor at what this page shows. */
export function addEditButton(editor: string, base: string): void {
  const { host, shadow } = shadowHost("hompy-tools", css);
  const isKorean = navigator.language.startsWith("ko");
  const link = Object.assign(element("a", isKorean ? "편집" : "Edit"), { href: editor });
  link.title = isKorean ? "방문자에게는 보이지 않습니다." : "Visitors never see this button.";
  // The page may have changed since it was loaded.
  const aim = () => {
    link.href = `${editor}/?${new URLSearchParams({ page: location.pathname.slice(base.length) })}`;
  };
  for (const name of ["pointerdown", "click"]) link.addEventListener(name, aim);
  const tools = element("aside", link);
  Object.assign(tools, { ariaLabel: "Hompy", lang: isKorean ? "ko" : "en" });
  shadow.append(tools);
  document.body.append(host);
}
