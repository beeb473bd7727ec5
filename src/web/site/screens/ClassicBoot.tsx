import { BootScreen } from "../desktop/classic/BootScreen";
import { StopMusic } from "../features/music/StopMusic";
import { Printout } from "../ui/resume/Printout";

export default function ClassicBoot() {
  return (
    <BootScreen>
      <StopMusic place="corner" />
      <Printout />
    </BootScreen>
  );
}
