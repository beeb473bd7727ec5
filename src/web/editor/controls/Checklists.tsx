// Lists of choices, as rows of check boxes.
import type { ReactNode } from "react";
import { includesName } from "../../../content/schema/jsonSchema";
import { meansNoMusic } from "../../../content/schema/music";
import { toBoolean } from "../../../content/schema/parts";
import { APP_NAMES, APPS } from "../../../model/desktop/apps";
import { ICONS } from "../../site/ui/icons";
import { useForm } from "../form/context";
import { type FieldProps, FieldRow } from "../form/FieldRow";
import { useSite } from "../state/site";
import { switchSetting } from "../state/switchSetting";
import { choiceLabel } from "../words/choices";
import { languageName, t, uiLanguage } from "../words/words";

const APP_ICONS = import.meta.glob<string>("../../site/apps/*/icon.svg", {
  eager: true,
  import: "default",
});

interface CheckProps {
  isChecked: boolean;
  isDisabled?: boolean;
  onToggle(isChecked: boolean): void;
  children: ReactNode;
}

export function Check({ isChecked, isDisabled, onToggle, children }: CheckProps) {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={isChecked}
        disabled={isDisabled}
        onChange={({ target }) => onToggle(target.checked)}
      />
      {children}
    </label>
  );
}

interface ChecksProps<Name> {
  names: readonly Name[];
  chosen: string[];
  onChange(chosen: string[]): void;
  labelOf(name: Name): ReactNode;
}

function Checks<Name extends string>({ names, chosen, onChange, labelOf }: ChecksProps<Name>) {
  return (
    <div className="checks">
      {names.map((name) => (
        <Check
          key={name}
          isChecked={includesName(chosen, name)}
          onToggle={(isOn) =>
            onChange(isOn ? [...chosen, name] : chosen.filter((one) => !includesName([one], name)))
          }
        >
          {labelOf(name)}
        </Check>
      ))}
    </div>
  );
}

function useChosen({ path }: FieldProps) {
  const { form, change } = useForm();
  const chosen = form.items(path).flatMap((one) => one || []);
  return { chosen, onChange: (all: string[]) => change(path, (one) => one.writeAll(path, all)) };
}

export function ChecklistField(props: FieldProps) {
  const names = useForm().form.at(props.path).field.item?.choices ?? [];
  const list = useChosen(props);
  return (
    <FieldRow {...props} layout="frame">
      {() => <Checks names={names} labelOf={choiceLabel} {...list} />}
    </FieldRow>
  );
}

export function DesktopField(props: FieldProps) {
  const { path } = props;
  const { form, change } = useForm();
  const { chosen, onChange } = useChosen(props);
  const all = chosen.length === 1 ? toBoolean(chosen[0] ?? "") : undefined;
  const isOn = all ?? chosen.length > 0;
  const write = (value: boolean | string[]) => change(path, (one) => one.write(path, value));
  return (
    <FieldRow {...props} layout="frame">
      {() => (
        <>
          <Check isChecked={isOn} onToggle={write}>
            {t("desktopOn")}
          </Check>
          {isOn && (
            <Checks
              names={APP_NAMES}
              chosen={all ? [...APP_NAMES] : chosen}
              onChange={Array.isArray(form.at(path).tree) ? onChange : write}
              labelOf={(name) => (
                <>
                  <img src={APP_ICONS[`../../site/apps/${name}/icon.svg`] ?? ICONS.mail} alt="" />
                  {APPS[name].name[uiLanguage()]}
                </>
              )}
            />
          )}
        </>
      )}
    </FieldRow>
  );
}

/** A language that files are written in cannot be unticked, since they would then be read as the first. */
export function LanguagesField(props: FieldProps) {
  const { form } = useForm();
  const { chosen, onChange } = useChosen(props);
  const all = chosen[0] ? chosen : [form.first];
  const [first = "", ...others] = all;
  // A list of one would only overrule the Language field.
  const choose = (tags: string[]) =>
    onChange(`${tags}` === (form.text(["language"]) || "en") ? [] : tags);
  const inUse = useSite().documents.flatMap(({ language }) => language ?? []);
  return (
    <FieldRow {...props} layout="frame">
      {() => (
        <div className="checks">
          {[...new Set([first, "en", "ko", ...others])].map((tag) => (
            <Check
              key={tag}
              isChecked={all.includes(tag)}
              isDisabled={tag === first || inUse.includes(tag)}
              onToggle={(isOn) => choose(isOn ? [...all, tag] : all.filter((one) => one !== tag))}
            >
              {languageName(tag)} {inUse.includes(tag) && t("hasTranslations")}
            </Check>
          ))}
        </div>
      )}
    </FieldRow>
  );
}

export function MusicSwitch({ path, children }: FieldProps & { children: ReactNode }) {
  const { form } = useForm();
  const isOn = !meansNoMusic(form.text(path) ?? "");
  return (
    <>
      <Check
        isChecked={isOn}
        onToggle={(isWanted) => switchSetting("music", isWanted, ["", "off"])}
      >
        {t("musicOn")}
      </Check>
      {isOn && children}
    </>
  );
}
