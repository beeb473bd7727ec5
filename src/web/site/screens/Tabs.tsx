import type { ComponentType } from "react";
import type { PageKind } from "../../../model/pages/page";
import { MainTab } from "../features/minihompy/MainTab";
import { ProfileTab } from "../features/minihompy/ProfileTab";
import { ProjectTab } from "../features/minihompy/ProjectTab";
import { ResumeTab } from "../features/minihompy/ResumeTab";
import { useView } from "../runtime/context";

const TABS: Partial<Record<PageKind, ComponentType>> = {
  main: MainTab,
  profile: ProfileTab,
  project: ProjectTab,
  resume: ResumeTab,
};

export default function TabScreen() {
  const Content = TABS[useView().page.kind];
  return Content && <Content />;
}
