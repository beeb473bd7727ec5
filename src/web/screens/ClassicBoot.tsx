import { BootScreen } from "../desktop/BootScreen";
import { StopMusic } from "../music/StopMusic";
import { Printout } from "../ui/Printout";

export default function ClassicBoot() {
  return (
    <BootScreen>
      <StopMusic place="corner" />
      <Printout />
    </BootScreen>
  );
}
