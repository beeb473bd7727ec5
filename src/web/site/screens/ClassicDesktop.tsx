import type { ReactNode } from "react";
import { Desktop } from "../desktop/classic/Desktop";
import { Surface } from "../desktop/classic/Surface";
import { Window } from "../desktop/classic/Window";
import { StopMusic } from "../features/music/StopMusic";
import { useView } from "../runtime/context";
import { Printout } from "../ui/resume/Printout";

export default function ClassicDesktop({ children }: { children?: ReactNode }) {
  const { page, resume } = useView();
  const hasWindow = page.kind !== "home";
  return (
    <>
      <Desktop hasWindow={hasWindow} tray={!hasWindow && <StopMusic place="tray" />}>
        {hasWindow ? <Window>{children}</Window> : <Surface />}
      </Desktop>
      {resume && <Printout />}
    </>
  );
}
