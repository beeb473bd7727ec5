import { useEffect } from "react";
import { filesIn } from "../../../content/edit/form/forms";
import { useStore } from "../../site/runtime/store";
import { ToolButton } from "../form/Tool";
import back from "../icons/undo.svg";
import { PreviewPane } from "../preview/PreviewPane";
import { RoomSection } from "../room/RoomSection";
import { Album } from "../sections/Album";
import { ApplicationSection } from "../sections/ApplicationSection";
import { Applications } from "../sections/Applications";
import { DocumentSection } from "../sections/DocumentSection";
import { Documents } from "../sections/Documents";
import { ResumeSection, SettingsSection } from "../sections/FormSection";
import { Problems } from "../sections/Problems";
import { Publish } from "../sections/Publish";
import { RecycleBin } from "../sections/RecycleBin";
import { existingPage, SECTIONS, type SectionName, sectionNamed } from "../sections/sections";
import { redo, steps, undo } from "../state/edits";
import { useFiles } from "../state/files";
import { resumeSource, settingsSource, useSite } from "../state/site";
import { showInPreview, view } from "../state/view";
import { t } from "../words/words";
import { Alerts } from "./Alerts";
import { StatusBar } from "./StatusBar";
import { TaskPane } from "./TaskPane";
import { TitleBar, usePaneFocus } from "./TitleBar";
import { useFocusRequests } from "./useFocusRequests";

function SectionView({ name, item }: { name: SectionName; item?: string }) {
  switch (name) {
    case "writeUps":
    case "diary":
    case "pages":
      return item ? <DocumentSection kind={name} file={item} /> : <Documents kind={name} />;
    case "album":
      return <Album inside={item} />;
    case "applications":
      return item ? <ApplicationSection file={item} /> : <Applications />;
    case "room":
      return <RoomSection />;
    case "problems":
      return <Problems />;
    case "bin":
      return <RecycleBin />;
    case "publish":
      return <Publish />;
    default:
      return SECTIONS[name].form === "resume" ? (
        <ResumeSection name={name} />
      ) : (
        <SettingsSection name={name} />
      );
  }
}

function Toolbar({ name }: { name: SectionName }) {
  const { past, future } = useStore(steps);
  return (
    <div className="toolbar head">
      <img src={SECTIONS[name].icon} alt="" />
      <h1>{t(name)}</h1>
      <ToolButton label={t("undo")} icon={back} isDisabled={!past[0]} onPress={undo} />
      <ToolButton
        label={t("redo")}
        icon={back}
        className="mirrored"
        isDisabled={!future[0]}
        onPress={redo}
      />
    </div>
  );
}

/** Apart from `Editor`, so that a key renders no more than the form. */
function Pane({ name, item }: { name: SectionName; item?: string }) {
  const site = useSite();
  // Always open, since a click in the preview and a changed URL need them in any section.
  const isOpen = useFiles([...filesIn(resumeSource(site)), ...filesIn(settingsSource(site))]);
  return isOpen && <SectionView name={name} item={item} />;
}

export function Editor() {
  const { folder, tabs } = useSite();
  const { route } = useStore(view);
  const name = sectionNamed(route.section);
  const pane = usePaneFocus(`${t(name)} - ${t("title")}`, [name, route.item, route.isSource]);
  const page = route.item && name !== "album" ? undefined : existingPage(SECTIONS[name].page);
  useFocusRequests();
  useEffect(() => showInPreview(page), [name, page, tabs.length > 0]);
  return (
    <div className="window" data-section={name}>
      <TitleBar title={`${t("title")} - ${folder}`} pane={pane} />
      <TaskPane current={name} />
      <main>
        <Toolbar name={name} />
        <Alerts />
        <div key={`${name} ${route.item}`} ref={pane} className="pane" tabIndex={-1}>
          <Pane name={name} item={route.item} />
        </div>
      </main>
      <PreviewPane />
      <StatusBar />
    </div>
  );
}
