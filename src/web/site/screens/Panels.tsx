// The windowed desktop's taskbar panels and context menus.
import { VolumePanel } from "../desktop/windowed/taskbar/VolumePanel";
import { useSound } from "../features/music/useSound";

export { Menu } from "../desktop/windowed/menus/Menu";
export { CalendarPanel as Calendar } from "../desktop/windowed/taskbar/CalendarPanel";
export { StartMenu } from "../desktop/windowed/taskbar/StartMenu";

export function Volume() {
  const { slider, ...mute } = useSound();
  return <VolumePanel slider={slider()} {...mute} />;
}
