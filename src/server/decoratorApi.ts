// The API that reads and saves the mini-room. Only `hompy dev` serves it. A save edits the owner's
// settings, so it needs a loopback peer, a local Host header and a same-origin Origin header.
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { z } from "zod";
import { isCrossSite } from "../api/guards/ownPages";
import { json, readJson, refuse, refuseLargeBody } from "../api/http";
import { DECORATOR_PATHS } from "../model/build/liveReload";
import { messageOf, PlainError } from "../model/build/problems";
import { COLORS, FLOORINGS, PIECE_NAMES, WALLPAPERS } from "../model/room/catalogue";
import { RoomConflictError, type RoomStore, type SaveRequest } from "../model/room/decor";
import { GRID_SIZE } from "../model/room/grid";
import { WARDROBE } from "../model/room/outfit";
import { MAX_PIECES } from "../model/room/plan";
import { isLocalHost, isLoopback, isSameOrigin } from "./guards/ownMachine";

const MAX_BODY_BYTES = 32 * 1024;

const indexBelow = (length: number) => z.int().min(0).lt(length);

const piece = z.strictObject({
  piece: z.enum(PIECE_NAMES),
  x: indexBelow(GRID_SIZE),
  y: indexBelow(GRID_SIZE),
  wall: z.enum(["left", "right"]),
  color: z.enum(COLORS).optional(),
  from: indexBelow(MAX_PIECES).optional(),
});

const saveRequest: z.ZodType<SaveRequest> = z.strictObject({
  version: z.string(),
  decor: z.strictObject({
    walls: z.enum(WALLPAPERS),
    floor: z.enum(FLOORINGS),
    pieces: z.array(piece).max(MAX_PIECES),
    isPhoto: z.boolean(),
    outfit: z.strictObject({
      head: z.enum(WARDROBE.head),
      skin: z.enum(WARDROBE.skin),
      hair: z.enum(WARDROBE.hair),
      hairColor: z.enum(WARDROBE.hairColor),
      clothes: z.enum(WARDROBE.clothes),
      clothesColor: z.enum(WARDROBE.clothesColor),
      glasses: z.enum(WARDROBE.glasses),
      hat: z.enum(WARDROBE.hat),
    }),
  }),
});

const refuseOrigin = () => refuse(403, "Only the preview's own page may decorate the room.");

export function refuseOtherMachine(): Response {
  const advice = "Open the preview at localhost, on the machine that runs hompy dev.";
  return refuse(403, `The room cannot be decorated from here. ${advice}`);
}

export function createDecoratorApi(store: RoomStore) {
  return new Hono<{ Bindings: Pick<HttpBindings, "incoming"> | object }>()
    .use(async ({ req, env }, next) => {
      const peer = "incoming" in env ? env.incoming.socket.remoteAddress : undefined;
      if (!isLoopback(peer) || !isLocalHost(req.header("host"))) return refuseOtherMachine();
      return isCrossSite((name) => req.header(name), undefined) ? refuseOrigin() : next();
    })
    .get(DECORATOR_PATHS.room, async () => json(await store.read()))
    .post(DECORATOR_PATHS.room, async (context) => {
      const { req } = context;
      if (!isSameOrigin((name) => req.header(name))) return refuseOrigin();
      if (!/^application\/json\s*(;|$)/i.test(req.header("content-type") ?? ""))
        return refuse(415, "Send JSON.");
      const tooLarge = await refuseLargeBody(context, MAX_BODY_BYTES);
      if (tooLarge) return tooLarge;
      const { data } = saveRequest.safeParse(await readJson(req));
      return data ? json(await store.save(data)) : refuse(400, "This is not a room.");
    })
    .onError((error) => {
      if (error instanceof RoomConflictError) return refuse(409, error.message);
      return refuse(error instanceof PlainError ? 422 : 500, messageOf(error));
    });
}
