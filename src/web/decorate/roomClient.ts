import { DECORATOR_PATHS } from "../../model/build/liveReload";
import { PlainError } from "../../model/build/problems";
import { RoomConflictError, type RoomStore, type SavedRoom } from "../../model/room/decor";

const TIMEOUT_MS = 30_000;

async function fetchRoom(init?: RequestInit): Promise<SavedRoom> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(DECORATOR_PATHS.room, { ...init, signal }).catch(() => undefined);
  const body: (SavedRoom & { error?: string }) | undefined = await response
    ?.json()
    .catch(() => undefined);
  if (!response || !body)
    throw new PlainError("The preview does not answer. Start hompy dev again, and try once more.");
  if (response.ok) return body;
  throw new (response.status === 409 ? RoomConflictError : PlainError)(body.error);
}

export const roomClient: RoomStore = {
  read: () => fetchRoom(),
  save: (request) =>
    fetchRoom({
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
    }),
};
