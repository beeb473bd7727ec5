import { readColor } from "../../../content/skin/readColor";
import { colorsOf, type SiteSkin, SKIN_NAMES, skinProperties } from "../../../model/site/skins";
import { Choices } from "../form/Choices";
import { useForm } from "../form/context";
import { type FieldProps, FieldRow } from "../form/FieldRow";
import { TextControl } from "../form/ValueField";
import { t } from "../words/words";

/** A small book on its backdrop, drawn from the skin's own colours. */
const Swatch = ({ skin }: { skin: SiteSkin }) => (
  <span className="swatch" style={Object.fromEntries(skinProperties(skin))}>
    <span />
  </span>
);

export function SkinField({ path }: FieldProps) {
  const { form, change } = useForm();
  const written = form.text(path) || "sky";
  const name = SKIN_NAMES.find((one) => one === written.toLowerCase());
  return (
    <FieldRow path={path} layout="frame">
      {(ties, label) => (
        <>
          <Choices
            legend={label}
            className="tiles unlabelled"
            names={SKIN_NAMES}
            value={name}
            onChoose={(chosen) => change(path, (one) => one.write(path, chosen))}
            pictureOf={(one) => <Swatch skin={one} />}
          />
          <div className="inline">
            <label htmlFor={ties.id}>{t("ownColor")}</label>
            <input
              type="color"
              aria-label={t("pickColor")}
              value={(name ? undefined : readColor(written)?.hex) ?? colorsOf(name ?? "sky").cover}
              onChange={({ target: { value } }) =>
                change(path, (one) => one.write(path, value), "color")
              }
            />
            <TextControl path={path} language={form.first} ties={ties} name={label} />
          </div>
        </>
      )}
    </FieldRow>
  );
}
