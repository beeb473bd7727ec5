import { Boot } from "../desktop/full/Boot";
import { Welcome } from "../desktop/full/Welcome";
import { StopMusic } from "../music/StopMusic";
import { useView } from "../runtime/context";
import { Printout } from "../ui/Printout";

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
