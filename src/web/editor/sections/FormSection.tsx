// The sections that are only fields of the resume or of the settings.
import type { ReactNode } from "react";
import type { Path } from "../../../content/schema/source";
import { Fields } from "../form/Fields";
import { FormView } from "../form/FormView";
import { useFiles } from "../state/files";
import { warn } from "../state/notices";
import { formOf, resumeSource, settingsSource, useSite } from "../state/site";
import { t } from "../words/words";
import { openOrCreate } from "./Documents";
import { followResume, projectPageOf, writeUpOf } from "./followResume";
import { keysOf, pageOfField, type SectionName } from "./sections";

function writeUpLink([section, index = -1, key]: Path): ReactNode {
  const name =
    section === "projects" &&
    key === undefined &&
    formOf(resumeSource()).text([section, index, "name"]);
  return (
    name && (
      <button
        type="button"
        className="link"
        onClick={() => openOrCreate("writeUps", name).catch(warn)}
      >
        {t(writeUpOf(name) ? "editPage" : "writePage")}
      </button>
    )
  );
}

export function ResumeSection({ name }: { name: SectionName }) {
  const site = useSite();
  const writeUps = site.documents.flatMap(({ project, file }) =>
    project && name === "projects" ? file : [],
  );
  const isOpen = useFiles([...writeUps, ...(name === "basics" ? [] : site.applications)]);
  const pageOf = (path: Path) =>
    (path[0] === "projects" && projectPageOf(path[1])?.path) || pageOfField("resume", path);
  return (
    isOpen && (
      <FormView
        source={resumeSource(site)}
        pageOf={pageOf}
        aroundWrite={followResume}
        linkOf={writeUpLink}
      >
        {name === "basics" ? (
          <Fields path={["basics"]} />
        ) : (
          <Fields path={[]} keys={keysOf(name)} />
        )}
      </FormView>
    )
  );
}

export function SettingsView({ children }: { children: ReactNode }) {
  return (
    <FormView source={settingsSource(useSite())} pageOf={(path) => pageOfField("settings", path)}>
      {children}
    </FormView>
  );
}

export const SettingsSection = ({ name }: { name: SectionName }) => (
  <SettingsView>
    <Fields path={[]} keys={keysOf(name)} />
  </SettingsView>
);
