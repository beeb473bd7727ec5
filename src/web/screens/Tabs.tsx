import type { ComponentType } from "react";
import type { PageKind } from "../../model/pages/pages";
import { MainTab } from "../minihompy/MainTab";
import { ProfileTab } from "../minihompy/ProfileTab";
import { ProjectTab } from "../minihompy/ProjectTab";
import { ResumeTab } from "../minihompy/ResumeTab";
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
