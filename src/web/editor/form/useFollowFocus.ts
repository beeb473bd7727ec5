import { type FocusEvent, useEffect, useRef } from "react";
import type { Form } from "../../../content/edit/form/form";
import type { Path } from "../../../content/schema/source";
import { inEdition } from "../../../model/i18n/languages";
import { currentSite } from "../state/site";
import { pinPreview, showInPreview } from "../state/view";
import type { FormOptions } from "./context";

/** Keeps the preview on the page of the field that last had focus. Returns the focus handler. */
export function useFollowFocus(form: Form, pageOf: FormOptions["pageOf"]) {
  const last = useRef<{ path: Path; language: string; page?: string }>(undefined);
  function show(path: Path, language: string): void {
    const page = pageOf?.(path);
    last.current = { path, language, page };
    if (page)
      showInPreview(inEdition(currentSite().prefixes[language], page), form.text(path, language));
  }

  // Typing may move the page, as a project's name does, and its old URL is then a 404.
  useEffect(() => {
    if (!last.current || pageOf?.(last.current.path) === last.current.page) return;
    pinPreview(false);
    show(last.current.path, last.current.language);
  });

  return ({ target }: FocusEvent): void => {
    const { field } = target.closest<HTMLElement>("[data-field]")?.dataset ?? {};
    const { language = form.first } = target.closest<HTMLElement>("[data-language]")?.dataset ?? {};
    if (field) show(JSON.parse(field), language);
  };
}
