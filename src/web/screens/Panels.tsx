// What opens from the working desktop's taskbar, and its context menus.
import { VolumePanel } from "../desktop/full/VolumePanel";
import { useSound } from "../music/useSound";

export { Calendar } from "../desktop/full/Calendar";
export { Menu } from "../desktop/full/Menu";
export { StartMenu } from "../desktop/full/StartMenu";

export function Volume() {
  const { slider, ...mute } = useSound();
  return <VolumePanel slider={slider()} {...mute} />;
}
