// The sections that are only fields of the resume or of the settings.
import type { ReactNode } from "react";
import type { Path } from "../../../content/schema/source";
import { Fields } from "../form/Fields";
import { FormView } from "../form/FormView";
import { useFiles } from "../state/files";
import { resumeSource, settingsSource, useSite } from "../state/site";
import { followRename, projectPageOf } from "./renameProject";
import { keysOf, pageOfField, type SectionName } from "./sections";

export function ResumeSection({ name }: { name: SectionName }) {
  const site = useSite();
  const writeUps = site.documents.flatMap(({ project, file }) =>
    project && name === "projects" ? file : [],
  );
  const isOpen = useFiles(writeUps);
  const pageOf = (path: Path) =>
    (path[0] === "projects" && projectPageOf(path[1])?.path) || pageOfField("resume", path);
  return (
    isOpen && (
      <FormView source={resumeSource(site)} pageOf={pageOf} aroundWrite={followRename}>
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
