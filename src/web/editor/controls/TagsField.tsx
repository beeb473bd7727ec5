import type { Form } from "../../../content/edit/form/form";
import type { Path } from "../../../content/schema/source";
import { useForm } from "../form/context";
import { type FieldProps, FieldRow } from "../form/FieldRow";
import { TextInput } from "../form/TextInput";
import { t } from "../words/words";

/** Whether one line can stand for the list: it has no translation, and no item has a comma. */
export const isPlainTags = (form: Form, path: Path) =>
  typeof form.at(path).tree === "string" ||
  (form.items(path).every((item) => item !== undefined && !item.includes(",")) &&
    form.source.languages.slice(1).every((language) => !form.items(path, language).some(Boolean)));

const split = (typed: string) =>
  typed
    .normalize()
    .split(",")
    .flatMap((one) => one.trim() || []);

/** A list of short names, typed on one line. */
export function TagsField({ path }: FieldProps) {
  const { form, change } = useForm();
  function write(target: Form, text: string): void {
    const { tree, field } = target.at(path);
    // Tags that are written as one text stay so, since some engines split that at its spaces.
    if (typeof tree === "string" && field.item?.format === "fact") target.write(path, text);
    else target.writeAll(path, split(text));
  }
  return (
    <FieldRow path={path}>
      {(ties) => (
        <TextInput
          {...ties}
          lines="wraps"
          spellCheck={false}
          placeholder={t("withCommas")}
          value={form.items(path).filter(Boolean).join(", ")}
          savedAs={(typed) => split(typed).join(", ")}
          onType={(text) => change(path, (one) => write(one, text), `${path}`)}
        />
      )}
    </FieldRow>
  );
}
