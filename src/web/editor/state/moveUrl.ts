// Keeps a published page's old URL working when its slug or its project's name is typed over.
import type { Texts } from "../../../content/edit/form/form";
import { redirectAll, referrersOf } from "../../../content/edit/form/redirects";
import { inEdition } from "../../../model/i18n/languages";
import { pathUnder } from "../../../model/pages/slugs";
import { currentSite, formOf, settingsSource } from "./site";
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

/** Returns a function that points a page's URLs in all languages, as they are now, at its new slug. */
export function urlMover(parent: string, oldSlug: string) {
  const parents = Object.values(currentSite().prefixes).map((prefix) => inEdition(prefix, parent));
  const editions = [...new Set(parents)].map((own) => ({
    own,
    referrers: referrersOf(formOf(settingsSource()), pathUnder(own, oldSlug)),
  }));
  return (texts: Texts, slug: string) => {
    for (const { own, referrers } of editions)
      redirectAll(formOf(settingsSource(), texts), referrers, pathUnder(own, slug));
  };
}
