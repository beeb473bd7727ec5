import { useEffect } from "react";
import { useStore } from "../../site/runtime/store";
import { type FocusRequest, requestFocus, view } from "../state/view";

/** How long a section may take to open its files. */
const WAIT_MS = 1500;
const CONTROL = "input:not([hidden], [disabled]), textarea, select";

function controlOf({ path = [], language }: FocusRequest): HTMLElement | undefined {
  const fields = [...document.querySelectorAll<HTMLElement>("[data-field]")];
  const wanted = JSON.stringify(path).slice(0, -1);
  // The field itself or the first inside it. Else the nearest around it, as for one tag of a line.
  const field =
    fields.find(({ dataset }) =>
      [",", "]"].some((next) => dataset.field?.startsWith(wanted + next)),
    ) ?? fields.findLast(({ dataset }) => wanted.startsWith(`${dataset.field?.slice(0, -1)},`));
  const own = field?.querySelector(`[data-language="${language}"]`) ?? field;
  return (
    own?.querySelector<HTMLElement>(CONTROL) ??
    own?.querySelector<HTMLElement>("button, a") ??
    undefined
  );
}

/** Moves focus to the field that was asked for, once it is there. A text editor takes its own. */
export function useFocusRequests(): void {
  const { focus } = useStore(view);
  useEffect(() => {
    if (!focus) return;
    const until = performance.now() + WAIT_MS;
    let frame = 0;
    function attempt(): void {
      const control = focus?.path && controlOf(focus);
      control?.focus({ preventScroll: true });
      control?.scrollIntoView({ block: "nearest" });
      if (control || performance.now() > until) requestFocus(undefined);
      else frame = requestAnimationFrame(attempt);
    }
    attempt();
    return () => cancelAnimationFrame(frame);
  }, [focus]);
}
