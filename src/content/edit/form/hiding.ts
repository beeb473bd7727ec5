// The switch that hides a post, an entry or a picture, under any flag that the build obeys.
import { hidingFlag, isFalse, isTrue } from "../../privacy/flags";
import type { Path } from "../../schema/source";
import { isFilled, pairsOf } from "../../syntax/tree";
import type { Form } from "./form";

function flagsAt(form: Form, group: Path) {
  return form.source.languages.flatMap((language) => {
    const { file, written, tree } = form.at(group, language);
    return pairsOf(tree).flatMap(({ key, tree: value }) =>
      typeof value === "string" && hidingFlag(key, value)
        ? { file, path: [...written, key], value }
        : [],
    );
  });
}

export const isHidden = (form: Form, group: Path) => flagsAt(form, group).length > 0;

/** `path` ends in the switch's own key. A flag is flipped, so that its comment stays true. */
export function setHidden(form: Form, path: Path, hides: boolean): void {
  const group = path.slice(0, -1);
  // `hiddenBy` is the schema's name for it, and never an owner's.
  const flag = [...group, path.at(-1) === "draft" ? "draft" : "hidden"];
  // A translation file's entry gets the flag too, since the build does not trust its position.
  for (const language of hides ? form.source.languages : []) {
    if (language === form.first || isFilled(form.at(group, language).tree))
      form.write(flag, true, language);
  }
  for (const { file, path: set, value } of hides ? [] : flagsAt(form, group)) {
    const isSwitch = isTrue(value) || isFalse(value);
    form.apply(file, isSwitch ? { set, value: isFalse(value) } : { remove: set });
  }
}
