import { type RefObject, useEffect, useRef, useState } from "react";
import type { RoomLife, RoomView } from "../../../../model/room/view";
import { useRuntime, useWords } from "../../runtime/context";
import type { ChunkFailure } from "../../runtime/loading/chunkLoader";
import { fetchData } from "../../runtime/loading/fetchData";
import { urlOf } from "../../runtime/navigation/urls";
import type { createAnimator, RoomAnimator } from "./life/roomLife";

type RoomAction = (animator: RoomAnimator) => void;

async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** Loads the room's animation chunk and assets on the first action. Actions queue until then. */
export function useAnimator(room: RoomView, scene: RefObject<HTMLElement | null>, isInView = true) {
  const { chunks, shell } = useRuntime();
  const words = useWords("room");
  const loading = useRef<Promise<RoomAnimator | undefined>>(undefined);
  const [failed, setFailed] = useState<{ failure: ChunkFailure | string; action: RoomAction }>();
  const ifLoaded = (action: RoomAction) =>
    void loading.current?.then((animator) => animator && action(animator));
  useEffect(() => {
    if (!isInView) return;
    ifLoaded((animator) => animator.setPaused(false));
    return () => ifLoaded((animator) => animator.setPaused(true));
  }, [isInView]);

  async function start(action: RoomAction): Promise<RoomAnimator | undefined> {
    setFailed(undefined);
    const load = (path: string) => loadImage(urlOf(shell, path));
    const [result, assets] = await Promise.all([
      chunks.load<{ createAnimator: typeof createAnimator }>("roomLife"),
      Promise.all([
        fetchData<RoomLife>(urlOf(shell, room.life)),
        load(room.atlas),
        load(room.sheet),
      ]).catch(() => undefined),
    ]);
    if ("module" in result && assets)
      return scene.current
        ? result.module.createAnimator(room, scene.current, ...assets)
        : undefined;
    loading.current = undefined;
    setFailed({ failure: "failure" in result ? result.failure : words.roomFailed, action });
    return undefined;
  }

  return {
    failed,
    ifLoaded,
    act(action: RoomAction): void {
      loading.current ??= start(action);
      ifLoaded(action);
    },
  };
}
