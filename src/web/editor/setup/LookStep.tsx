import { ROOM_STYLES } from "../../../model/room/presets";
import { Choices } from "../form/Choices";
import { useForm } from "../form/context";
import { FieldRow } from "../form/FieldRow";
import { Fields } from "../form/Fields";
import { FormView } from "../form/FormView";
import { presetPicture } from "../room/drawing/sprites";
import { Thumb } from "../room/Thumb";
import { SettingsView } from "../sections/FormSection";
import { resumeSource, useSite } from "../state/site";
import { choiceLabel } from "../words/choices";
import { t } from "../words/words";

const PATH = ["room"];
const BOX: [number, number] = [96, 72];

function RoomChoice() {
  const { form, change } = useForm();
  const written = form.text([...PATH, "style"]);
  return (
    <FieldRow path={PATH} layout="frame">
      {(_, label) => (
        <Choices
          legend={label}
          className="tiles wide unlabelled"
          names={[...ROOM_STYLES, ""]}
          value={ROOM_STYLES.find((style) => style === written) ?? ""}
          labelOf={(style) => (style ? choiceLabel(style) : t("noRoom"))}
          onChoose={(style) => change(PATH, (one) => one.write([...PATH, "style"], style))}
          pictureOf={(style) =>
            style ? (
              <Thumb name={`room ${style}`} draw={() => presetPicture(style)} box={BOX} />
            ) : (
              <span className="noRoom" />
            )
          }
        />
      )}
    </FieldRow>
  );
}

export const LookStep = () => (
  <>
    <FormView source={resumeSource(useSite())}>
      <Fields path={["basics"]} keys={["image"]} />
    </FormView>
    <SettingsView>
      <Fields path={[]} keys={["skin"]} />
      <RoomChoice />
      <Fields path={[]} keys={["status"]} />
    </SettingsView>
  </>
);
