import { playerJsSource } from "../embed/playerJs";
import { sessionsOf } from "../embed/session";

export const openSession = sessionsOf((options) =>
  playerJsSource(options, `https://streamable.com/o/${options.song.id}?nocontrols=1`, 100),
);
