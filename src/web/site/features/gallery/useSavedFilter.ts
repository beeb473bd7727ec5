import { type RefObject, useLayoutEffect } from "react";
import { useView } from "../../runtime/context";
import { entryState, updateEntry } from "../../runtime/navigation/history";

/**
 * Saves the selected filter in the history entry, so that Back from a project restores it.
 * The filtering itself is radio buttons and CSS.
 */
export function useSavedFilter(form: RefObject<HTMLFormElement | null>): void {
  const { entry } = useView();
  useLayoutEffect(() => {
    const element = form.current;
    const choices = element?.elements.namedItem("filter");
    if (!(choices instanceof RadioNodeList)) return;
    choices.value = entryState().filter ?? choices.value;
    const save = () => updateEntry({ filter: choices.value });
    save();
    element?.addEventListener("change", save);
    return () => element?.removeEventListener("change", save);
  }, [form, entry]);
}
