import { BlueScreen, NotFoundScreen } from "../desktop/classic/BlueScreen";
import { StopMusic } from "../features/music/StopMusic";
import { useView } from "../runtime/context";

export default function StopScreen() {
  const Screen = useView().page.kind === "notFound" ? NotFoundScreen : BlueScreen;
  return (
    <Screen>
      <StopMusic place="corner" />
    </Screen>
  );
}
