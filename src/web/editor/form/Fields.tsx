// Chooses each field's control from its schema.
import type { ComponentType } from "react";
import { type Field, isCompact } from "../../../content/edit/form/fields";
import type { Control } from "../../../content/schema/jsonSchema";
import type { Path } from "../../../content/schema/source";
import { isFilled, pairsOf } from "../../../content/syntax/tree";
import { ChecklistField, DesktopField, LanguagesField, MusicSwitch } from "../controls/Checklists";
import { FileField, WallpaperField } from "../controls/FileField";
import { MapField } from "../controls/MapField";
import { SkinField } from "../controls/SkinField";
import { isPlainTags, TagsField } from "../controls/TagsField";
import { t } from "../words/words";
import { startsWith, useForm, useIsWanted, wordingOf } from "./context";
import { Disclosure } from "./Disclosure";
import { type FieldProps, FieldRow } from "./FieldRow";
import { ListField } from "./ListField";
import { SwitchField, ValueField } from "./ValueField";

/** A larger group, such as the UI strings, starts folded. */
const MAX_OPEN_FIELDS = 30;

const MAX_NAMED = 5;

const CONTROLS: Partial<Record<Control, ComponentType<FieldProps>>> = {
  skin: SkinField,
  wallpaper: WallpaperField,
  desktop: DesktopField,
  languages: LanguagesField,
  hiding: SwitchField,
  picture: FileField,
  video: FileField,
  song: FileField,
  font: FileField,
};

const PARTS = { Field: FieldView, Fields };

export function FieldView(props: FieldProps) {
  const { form } = useForm();
  const isWanted = useIsWanted();
  const { path } = props;
  const { field, tree } = form.at(path);
  const Own = field.control && CONTROLS[field.control];
  if (Own) return <Own {...props} />;
  if (field.control === "music")
    return (
      <MusicSwitch path={path}>
        <ListField path={path} {...PARTS} />
      </MusicSwitch>
    );
  if (field.control === "tags" && isPlainTags(form, path)) return <TagsField {...props} />;
  if (field.item?.kind === "choice") return <ChecklistField {...props} />;
  if (field.kind === "list") return <ListField {...props} {...PARTS} />;
  if (field.kind === "map") return <MapField {...props} />;
  if (field.kind === "flag") return <SwitchField {...props} />;
  if (field.kind !== "group")
    return (
      <>
        <ValueField {...props} />
        {field.fields && pairsOf(tree)[0] && <Fields path={path} />}
      </>
    );
  const isLarge = Object.keys(field.fields ?? {}).length > MAX_OPEN_FIELDS;
  const fields = () => <Fields path={path} />;
  return (
    <FieldRow {...props} layout="frame" hasFields>
      {() =>
        isLarge ? (
          <Disclosure label={t("showAll")} isWanted={isWanted(path)}>
            {fields}
          </Disclosure>
        ) : (
          fields()
        )
      }
    </FieldRow>
  );
}

const isTall = (field: Field) =>
  field.format === "prose" ||
  (field.kind === "list" && field.control !== "tags") ||
  field.kind === "group";

export interface FieldsProps {
  path: Path;
  /** By default all, with the short ones first. */
  keys?: string[];
  /** Shows the rare ones too, unfolded. */
  isUnfolded?: boolean;
  /** For the first field. */
  placeholder?: string;
}

/** A group's fields. Rare ones are folded away, unless they have a problem. */
export function Fields({ path, keys, isUnfolded, placeholder }: FieldsProps) {
  const { form, problems } = useForm();
  const isWanted = useIsWanted();
  const group = form.at(path).field;
  const all = Object.entries(group.fields ?? {});
  const sorted = isCompact(group)
    ? all
    : all.toSorted(([, a], [, b]) => Number(isTall(a)) - Number(isTall(b)));
  const shown = keys?.flatMap((key) => all.filter(([one]) => one === key)) ?? sorted;
  const rare = shown.filter(([, field]) => field.isRare && !isUnfolded);
  const views = (fields: typeof all) => (
    <div className="fields">
      {fields.map(([key]) => (
        <FieldView
          key={key}
          path={[...path, key]}
          placeholder={key === shown[0]?.[0] ? placeholder : undefined}
        />
      ))}
    </div>
  );
  const isFaulty = (key: string) =>
    problems.some((one) => one.problem.severity !== "note" && startsWith(one.path, [...path, key]));
  const isSet = ([key]: (typeof all)[number]) => Number(isFilled(form.at([...path, key]).tree));
  const names = rare
    .toSorted((a, b) => isSet(b) - isSet(a))
    .map(([key, field]) => wordingOf(field, key).label);
  return (
    <>
      {views(shown.filter((one) => !rare.includes(one)))}
      {rare[0] && (
        <Disclosure
          label={t("more", {
            names: names.slice(0, MAX_NAMED).join(", ") + (names[MAX_NAMED] ? "…" : ""),
          })}
          isWanted={rare.some(([key]) => isWanted([...path, key]) || isFaulty(key))}
        >
          {() => views(rare)}
        </Disclosure>
      )}
    </>
  );
}
