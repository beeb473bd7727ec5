import { playerJsSource } from "../embed/playerJs";
import { sessionsOf } from "../embed/session";
import type { CreateSource } from "../source";

const createSource: CreateSource = (options) =>
  playerJsSource(options, `https://streamable.com/o/${options.song.id}?nocontrols=1`, 100);

export const openSession = sessionsOf(createSource);
