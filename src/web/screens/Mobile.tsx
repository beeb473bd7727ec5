import { MobilePage } from "../mobile/MobilePage";
import { StopMusic } from "../music/StopMusic";
import { useShell } from "../runtime/context";
import { Printout } from "../ui/Printout";
import { MobileCounter } from "../visits/Counter";

export default function Mobile() {
  return (
    <MobilePage counter={useShell().counter !== "off" && <MobileCounter />}>
      <StopMusic place="corner" />
      <Printout />
    </MobilePage>
  );
}
