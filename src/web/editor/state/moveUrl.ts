// Keeps a published page's old URL working when its slug or its project's name is typed over.
import type { Texts } from "../../../content/edit/form/form";
import { redirectAll, referrersOf } from "../../../content/edit/form/redirects";
import { pathUnder } from "../../../model/pages/slugs";
import { formOf, settingsSource } from "./site";
import { flushTyping } from "./typing";

let remembered: { field: string; value: unknown } | undefined;

addEventListener("focusout", () => {
  flushTyping();
  remembered = undefined;
});

/** What `read` gave at the first keystroke since the field got focus. */
export function sinceFocus<Value>(field: string, read: () => Value): Value {
  if (remembered?.field !== field) remembered = { field, value: read() };
  return remembered.value as Value;
}

/** Returns a function that points a page's URLs, as they are now, at its new slug. */
export function urlMover(parent: string, oldSlug: string) {
  const referrers = referrersOf(formOf(settingsSource()), pathUnder(parent, oldSlug));
  return (texts: Texts, slug: string) =>
    redirectAll(formOf(settingsSource(), texts), referrers, pathUnder(parent, slug));
}
