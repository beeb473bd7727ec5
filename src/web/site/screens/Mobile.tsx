import { MobilePage } from "../features/mobile/MobilePage";
import { StopMusic } from "../features/music/StopMusic";
import { MobileCounter } from "../features/visits/Counter";
import { useShell } from "../runtime/context";
import { Printout } from "../ui/resume/Printout";

export default function Mobile() {
  return (
    <MobilePage counter={useShell().counter !== "off" && <MobileCounter />}>
      <StopMusic place="corner" />
      <Printout />
    </MobilePage>
  );
}
