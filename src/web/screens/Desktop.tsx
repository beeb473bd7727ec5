import type { ReactNode } from "react";
import { Desktop } from "../desktop/Desktop";
import { StopMusic } from "../music/StopMusic";
import { useView } from "../runtime/context";
import { Printout } from "../ui/Printout";

export default function DesktopScreen({ children }: { children?: ReactNode }) {
  const { page, resume } = useView();
  const hasWindow = page.kind !== "home";
  return (
    <>
      <Desktop hasWindow={hasWindow} tray={!hasWindow && <StopMusic place="tray" />}>
        {children}
      </Desktop>
      {resume && <Printout />}
    </>
  );
}
