import { BlueScreen, NotFoundScreen } from "../desktop/BlueScreen";
import { StopMusic } from "../music/StopMusic";
import { useView } from "../runtime/context";

export default function StopScreen() {
  const Screen = useView().page.kind === "notFound" ? NotFoundScreen : BlueScreen;
  return (
    <Screen>
      <StopMusic place="corner" />
    </Screen>
  );
}
