import { type RefObject, useLayoutEffect } from "react";
import { useView } from "../../runtime/context";
import { entryState, updateEntry } from "../../runtime/navigation/history";

/**
 * The filter is radio buttons and CSS, so it needs no script. This only keeps its choice with the
 * history entry, so that Back from a project finds the gallery as it was.
 */
export function useSavedFilter(form: RefObject<HTMLFormElement | null>): void {
  const { entry } = useView();
  useLayoutEffect(() => {
    const element = form.current;
    const choices = element?.elements.namedItem("filter");
    if (!(choices instanceof RadioNodeList)) return;
    choices.value = entryState().filter ?? choices.value;
    const keep = () => updateEntry({ filter: choices.value });
    keep();
    element?.addEventListener("change", keep);
    return () => element?.removeEventListener("change", keep);
  }, [form, entry]);
}
