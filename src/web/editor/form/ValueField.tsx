// The fields of a single value: a text, a number, a choice and a switch.
import { useId } from "react";
import { isHidden, setHidden } from "../../../content/edit/form/hiding";
import { normalizeKey } from "../../../content/schema/jsonSchema";
import { toBoolean } from "../../../content/schema/parts";
import { pairsOf } from "../../../content/syntax/tree";
import { hrefOf, view } from "../state/view";
import { choiceLabel } from "../words/choices";
import { languageName, t } from "../words/words";
import { useForm, wordingOf } from "./context";
import { type FieldProps, FieldRow, type Ties } from "./FieldRow";
import { isPlaceholder } from "./ProblemList";
import { TextInput } from "./TextInput";

type ControlProps = FieldProps & { language: string; ties: Ties & { "aria-label"?: string } };

export function TextControl({ path, language, ties, name, placeholder, onEnter }: ControlProps) {
  const { form, change, problems } = useForm();
  const listId = useId();
  const { field } = form.at(path);
  const value = form.text(path, language);
  if (value === undefined)
    return (
      <p className="help">
        <a id={ties.id} href={hrefOf({ ...view.get().route, isSource: true })}>
          {t("oddShape")}
        </a>
      </p>
    );
  const isWording =
    field.kind === "text" && !field.choices && (field.format ?? "prose") === "prose";
  const isLong = field.format === "prose" && !name && !onEnter;
  const typedOf = (text: string) =>
    field.kind === "number" && text !== "" && `${Number(text)}` === text ? Number(text) : text;
  return (
    <>
      <TextInput
        {...ties}
        lang={isWording ? language : undefined}
        lines={isLong ? "many" : isWording ? "wraps" : undefined}
        inputMode={field.kind === "number" ? "decimal" : undefined}
        spellCheck={isWording}
        list={field.choices && listId}
        placeholder={language === form.first ? placeholder : form.text(path)}
        value={value}
        onEnter={onEnter}
        isSample={
          language === form.first &&
          problems.some((one) => `${one.path}` === `${path}` && isPlaceholder(one.problem.message))
        }
        onType={(text) =>
          change(path, (one) => one.write(path, typedOf(text), language), `${path} ${language}`)
        }
      />
      {field.choices && (
        <datalist id={listId}>
          {field.choices.map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
      )}
    </>
  );
}

function SelectControl({ path, language, ties }: ControlProps) {
  const { form, change } = useForm();
  const { field, tree } = form.at(path, language);
  const { choices = [], fields = {} } = field;
  const written = pairsOf(tree)[0]?.key ?? form.text(path, language) ?? "";
  const value = choices.find((one) => normalizeKey(one) === normalizeKey(written)) ?? written;
  const blankOf = (key: string) => ({
    [key]: { [Object.keys(fields[key]?.fields ?? {})[0] ?? ""]: "" },
  });
  return (
    <select
      {...ties}
      value={value}
      onChange={({ target: { value: chosen } }) =>
        change(path, (one) => one.write(path, fields[chosen] ? blankOf(chosen) : chosen, language))
      }
    >
      {[...new Set(["", ...choices, ...Object.keys(fields), value])].map((choice) => (
        <option key={choice} value={choice}>
          {fields[choice]
            ? wordingOf(fields[choice], choice).label
            : choice
              ? choiceLabel(choice)
              : t("byDefault")}
        </option>
      ))}
    </select>
  );
}

/** Each language's control stands beside the first's. */
export function ValueField(props: FieldProps) {
  const { form } = useForm();
  const { kind, format } = form.at(props.path).field;
  const languages = form.languagesAt(props.path);
  const Control = kind === "choice" ? SelectControl : TextControl;
  const isShort = languages.length === 1 && (kind !== "text" || format === "date");
  return (
    <FieldRow {...props} isShort={isShort} hasFields={kind === "choice"}>
      {(ties, label) => (
        <div className="languages">
          {languages.map((language, index) => (
            <div key={language} data-language={language}>
              <Control
                {...props}
                language={language}
                ties={
                  index === 0
                    ? ties
                    : {
                        ...ties,
                        id: ties.id + language,
                        "aria-label": `${label} (${languageName(language)})`,
                      }
                }
              />
              {languages[1] && (
                <span className="tag" aria-hidden>
                  {language}
                </span>
              )}
            </div>
          ))}
        </div>
      )}
    </FieldRow>
  );
}

export function SwitchField({ path }: FieldProps) {
  const { form, change } = useForm();
  const hides = form.at(path).field.control === "hiding";
  return (
    <FieldRow path={path} layout="switch">
      {(ties) => (
        <input
          {...ties}
          type="checkbox"
          checked={
            hides ? isHidden(form, path.slice(0, -1)) : toBoolean(form.text(path) ?? "") === true
          }
          onChange={({ target: { checked } }) =>
            change(path, (one) =>
              hides ? setHidden(one, path, checked) : one.write(path, checked),
            )
          }
        />
      )}
    </FieldRow>
  );
}
