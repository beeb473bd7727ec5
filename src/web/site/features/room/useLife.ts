import { type RefObject, useEffect, useRef, useState } from "react";
import type { RoomLife, RoomView } from "../../../../model/room/view";
import { useRuntime, useWords } from "../../runtime/context";
import type { ChunkFailure } from "../../runtime/loading/chunkLoader";
import { fetchData } from "../../runtime/loading/fetchData";
import { urlOf } from "../../runtime/navigation/urls";
import type { Life, wake } from "./life/roomLife";

type RoomAction = (life: Life) => void;

async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** Loads what moves in a room when that is first touched. Actions wait for it, in their order. */
export function useLife(room: RoomView, scene: RefObject<HTMLElement | null>, isInView = true) {
  const { chunks, shell } = useRuntime();
  const words = useWords("room");
  const waking = useRef<Promise<Life | undefined>>(undefined);
  const [failed, setFailed] = useState<{ failure: ChunkFailure | string; action: RoomAction }>();
  useEffect(() => {
    if (!isInView) return;
    void waking.current?.then((life) => life?.rest(false));
    return () => void waking.current?.then((life) => life?.rest(true));
  }, [isInView]);

  async function start(action: RoomAction): Promise<Life | undefined> {
    setFailed(undefined);
    const load = (path: string) => loadImage(urlOf(shell, path));
    const [result, parts] = await Promise.all([
      chunks.load<{ wake: typeof wake }>("roomLife"),
      Promise.all([
        fetchData<RoomLife>(urlOf(shell, room.life)),
        load(room.atlas),
        load(room.sheet),
      ]).catch(() => undefined),
    ]);
    if ("module" in result && parts)
      return scene.current ? result.module.wake(room, scene.current, ...parts) : undefined;
    waking.current = undefined;
    setFailed({ failure: "failure" in result ? result.failure : words.roomFailed, action });
    return undefined;
  }

  const ifAwake = (action: RoomAction) => void waking.current?.then((life) => life && action(life));
  return {
    failed,
    ifAwake,
    act(action: RoomAction): void {
      waking.current ??= start(action);
      ifAwake(action);
    },
  };
}
