// Applications name the resume's entries and bullets, so those names must follow a rewording.
import { namesIn } from "../../applications/items";
import { normalizeKey } from "../../schema/jsonSchema";
import type { Path } from "../../schema/source";
import type { Form } from "./form";

const NAMING_KEYS = ["omit", "include", "projects"];

/** The names of an entry and of its bullets, as the first language has them now. */
function namesAt(resume: Form, entry: Path): Map<string, string> {
  const keys = Object.keys(resume.at(entry).field.fields ?? {});
  const bullets = [...entry, "highlights"];
  return namesIn({
    ...Object.fromEntries(keys.map((key) => [key, resume.text([...entry, key]) || undefined])),
    highlights: resume.indexes(bullets).map((at) => resume.text([...bullets, at, "text"])),
  });
}

/**
 * Finds the applications' names for the entry that has the field at `path`. Returns a function
 * that brings those up to date, given the forms as they are after a change.
 */
export function referencesTo(resume: Form, path: Path, applications: Form[]) {
  const inEntry = path.includes("highlights") ? path.slice(0, path.indexOf("highlights")) : path;
  const entry = inEntry.slice(0, inEntry.findLastIndex((key) => typeof key === "number") + 1);
  const names = entry.length > 0 && applications[0] ? [...namesAt(resume, entry)] : [];
  const found = (names[0] ? applications : []).flatMap((form) =>
    NAMING_KEYS.flatMap((key) =>
      form.items([key]).flatMap((written = "", at) => {
        const [part, name] =
          names.find(([, one]) => normalizeKey(one) === normalizeKey(written)) ?? [];
        return part ? { source: form.source, item: [key, at], part, name, written } : [];
      }),
    ),
  );
  return (edited: Form, formOf: (source: Form["source"]) => Form) => {
    const now = found[0] && namesAt(edited, entry);
    for (const { source, item, part, name, written } of found) {
      const next = now?.get(part);
      if (next) formOf(source).write(item, next === name ? written : next);
    }
  };
}
