import type { ReactNode } from "react";
import { Minihompy } from "../minihompy/Minihompy";
import { Player } from "../music/Player";
import { useShell, useView } from "../runtime/context";
import { Feature } from "../runtime/Feature";
import { DesktopCounter, LastPlace } from "../visits/Counter";

/** What the Portfolio window holds. */
export default function Book({ children }: { children?: ReactNode }) {
  const isCounting = useShell().counter !== "off";
  const { page } = useView();
  return (
    <Minihompy
      counter={isCounting && <DesktopCounter />}
      lastPlace={isCounting && <LastPlace />}
      player={<Player />}
    >
      {page.kind === "feature" ? <Feature name={page.content.name} layout="desktop" /> : children}
    </Minihompy>
  );
}
