import { useMemo, useRef, useState } from "react";
import { type DecorState, readDecor } from "../../../content/edit/room/readDecor";
import { writeDecor } from "../../../content/edit/room/writeDecor";
import { messageOf } from "../../../model/build/problems";
import type { PieceName } from "../../../model/room/catalogue";
import { MAX_PIECES } from "../../../model/room/plan";
import { Check } from "../controls/Checklists";
import { useForm } from "../form/context";
import { Fields } from "../form/Fields";
import { ProblemList } from "../form/ProblemList";
import { SettingsView } from "../sections/FormSection";
import { edit } from "../state/edits";
import { textOf } from "../state/files";
import { say } from "../state/notices";
import { switchSetting } from "../state/switchSetting";
import { t } from "../words/words";
import { toWanted } from "./editing/draft";
import { type Change, following, selectedOf } from "./editing/editor";
import { add } from "./editing/pieceChanges";
import { purposeOf } from "./editing/wording";
import { PieceBar } from "./PieceBar";
import { SidePanel, type SideTab } from "./SidePanel";
import { RoomStage } from "./Stage";

const switchRoom = (isOn: boolean) => switchSetting("room", isOn, ["study", "false"]);

/** Every change is written at once. Pieces that overlap are saved too, and are the build's error. */
function Decorating({ room }: { room: DecorState }) {
  const { form, problems } = useForm();
  const { file, languages } = form.source;
  const [stored, setEditor] = useState(() => following(room.decor));
  const editor = useMemo(() => following(room.decor, stored), [room, stored]);
  const latest = useRef(editor);
  latest.current = editor;
  const [tab, setTab] = useState<SideTab>("catalogue");
  const stage = useRef<HTMLDivElement>(null);

  function apply(changed: Change): void {
    const before = latest.current;
    const next = changed(before);
    const isSaved =
      next.draft === before.draft ||
      edit((texts) => {
        const text = texts.get(file);
        texts.put(
          file,
          writeDecor(text, readDecor(file, text, languages), toWanted(next.draft, before.draft)),
        );
      });
    if (!isSaved) return;
    latest.current = next;
    setEditor(next);
    say(next.message ?? "");
  }

  function onAdd(name: PieceName): void {
    apply(add(name));
    stage.current?.focus();
  }

  if (!room.written && form.text(["room"]))
    return (
      <div className="form">
        <Check isChecked={false} onToggle={switchRoom}>
          {t("roomOn")}
        </Check>
      </div>
    );
  const selected = selectedOf(editor);
  return (
    <div className="room">
      <div className="toolbar">
        <Check isChecked={room.written !== undefined} onToggle={switchRoom}>
          {t("roomOn")}
        </Check>
        <p>{(selected && purposeOf(selected)) ?? t("roomHint")}</p>
        <span>{t("pieceCount", { n: editor.draft.pieces.length, max: MAX_PIECES })}</span>
      </div>
      <RoomStage ref={stage} editor={editor} apply={apply} onFigure={() => setTab("wardrobe")}>
        <ProblemList
          problems={problems.flatMap(({ path, problem }) =>
            path[0] === "room" && path[1] !== "speech" ? problem : [],
          )}
        />
      </RoomStage>
      <PieceBar editor={editor} apply={apply} />
      <SidePanel
        tab={tab}
        onTab={setTab}
        editor={editor}
        picture={room.written?.avatar?.picture}
        apply={apply}
        onAdd={onAdd}
      >
        <Fields path={["room"]} keys={["speech"]} />
      </SidePanel>
    </div>
  );
}

function ReadRoom() {
  const { file, languages } = useForm().form.source;
  const text = textOf(file);
  const read = useMemo(() => {
    try {
      return readDecor(file, text, languages);
    } catch (error) {
      return messageOf(error);
    }
  }, [text]);
  return typeof read === "string" ? (
    <ProblemList problems={[{ severity: "error", file, message: read }]} />
  ) : (
    <Decorating room={read} />
  );
}

export const RoomSection = () => (
  <SettingsView>
    <ReadRoom />
  </SettingsView>
);
