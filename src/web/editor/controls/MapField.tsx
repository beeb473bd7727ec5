import { useState } from "react";
import { pairsOf } from "../../../content/syntax/tree";
import { useForm } from "../form/context";
import { type FieldProps, FieldRow } from "../form/FieldRow";
import { NameForm } from "../form/NameForm";
import { ToolButton } from "../form/Tool";
import { ValueField } from "../form/ValueField";
import cross from "../icons/cross.svg";
import { requestFocus } from "../state/view";
import { t } from "../words/words";

/** Keys that the owner chooses, each with a text. A new key is written with its first value. */
export function MapField({ path }: FieldProps) {
  const { form, change } = useForm();
  const [added, setAdded] = useState<string[]>([]);
  const keys = new Set([...pairsOf(form.at(path).tree).map(({ key }) => key), ...added]);
  return (
    <FieldRow path={path} layout="frame" hasFields>
      {() => (
        <>
          <ul className="items">
            {[...keys].map((key) => (
              <li key={key} className="row pair">
                <code>{key}</code>
                <ValueField path={[...path, key]} name={key} />
                <ToolButton
                  label={t("removeItem", { name: key })}
                  icon={cross}
                  className="bare"
                  isOnce
                  onPress={() => {
                    setAdded(added.filter((one) => one !== key));
                    change(path, (one) => one.remove(path, key));
                  }}
                />
              </li>
            ))}
          </ul>
          <NameForm
            label={t("newKey")}
            action={t("add")}
            onName={(key) => {
              setAdded([...added, key]);
              requestFocus({ path: [...path, key] });
            }}
          />
        </>
      )}
    </FieldRow>
  );
}
