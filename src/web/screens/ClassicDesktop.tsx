import type { ReactNode } from "react";
import { Desktop } from "../desktop/Desktop";
import { Surface } from "../desktop/Surface";
import { Window } from "../desktop/Window";
import { StopMusic } from "../music/StopMusic";
import { useView } from "../runtime/context";
import { Printout } from "../ui/Printout";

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
