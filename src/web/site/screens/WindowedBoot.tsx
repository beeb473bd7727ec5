import { Boot } from "../desktop/windowed/boot/Boot";
import { Welcome } from "../desktop/windowed/boot/Welcome";
import { StopMusic } from "../features/music/StopMusic";
import { useView } from "../runtime/context";
import { Printout } from "../ui/resume/Printout";

export default function WindowedBoot() {
  const { page, resume } = useView();
  const Screen = page.kind === "welcome" ? Welcome : Boot;
  return (
    <Screen>
      <StopMusic place="corner" />
      {resume && <Printout />}
    </Screen>
  );
}
