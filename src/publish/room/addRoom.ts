// The room is drawn at build time, so a site ships images of its own room and no furniture art.
import type { BuildCache } from "../../model/build/buildCache";
import type { NamedFile, SiteContent } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import { programUrl } from "../../model/desktop/desktop";
import { pagesOf } from "../../model/pages/pages";
import { tabPath } from "../../model/pages/routes";
import { DESTINATIONS, type Destination } from "../../model/room/catalogue";
import type { Room, RoomPlan } from "../../model/room/plan";
import type { RoomLife, RoomView } from "../../model/room/view";
import type { Site } from "../../model/site/site";
import { pictureProblem } from "../images/ownerMedia";
import { addHashed, type FileMap, shortHash } from "../output/mediaFiles";
import { TASKS } from "../tasks";
import type { Tools } from "../tools";
import { toLossless, toPaletteWebp, toSharp } from "./encode";
import { drawFigure } from "./figure";
import { readOwnerImage } from "./ownPicture";
import { drawPortrait } from "./portrait";
import { roomCss } from "./roomCss";

const pathOf = (role: string) => (role === "game" ? programUrl("mines") : tabPath(role));

/** The destinations that this site has. A piece for any other is not interactive. */
function destinationsOf(site: Site): Destination[] {
  // One post is enough to tell that there is a diary.
  const paths = pagesOf({ ...site, diary: site.diary?.slice(0, 1) }).map(({ path }) => path);
  return DESTINATIONS.filter((one) =>
    one === "music" ? site.songs.length > 0 : paths.includes(pathOf(one)),
  );
}

async function encodeRoom(plan: RoomPlan, destinations: Destination[], { drawRoom } = TASKS) {
  const drawn = await drawRoom(plan, destinations);
  const [picture, atlas] = await Promise.all([
    toPaletteWebp(toSharp(drawn.picture)),
    toLossless(toSharp(drawn.atlas)),
  ]);
  return { ...drawn, picture, atlas };
}

async function encodeFigure(
  room: Room,
  file: NamedFile | undefined,
  cached: BuildCache,
  report: Report,
) {
  const { outfit, isPhoto, walls } = room;
  const draw = (bytes?: Uint8Array) =>
    cached(JSON.stringify([outfit, isPhoto && walls, bytes && shortHash(bytes)]), async () => {
      const own = bytes && (await readOwnerImage(bytes));
      return {
        ...(await drawFigure(outfit, own)),
        portrait: isPhoto && (await drawPortrait(room, own)),
      };
    });
  if (!file) return draw();
  return draw(file.bytes).catch((error: unknown) => {
    report({ severity: "error", ...file.namedAt, message: pictureProblem(file.name, error) });
    return draw();
  });
}

/** Adds the room's images to `files`. Returns the site with its `RoomView`, and the room's CSS. */
export async function addRoom(
  site: Site,
  room: Room,
  { figure: own }: SiteContent["files"],
  files: FileMap,
  { cached, aside }: Tools,
  report: Report,
): Promise<{ site: Site; css: string }> {
  const plan = { walls: room.walls, floor: room.floor, pieces: room.pieces };
  const destinations = destinationsOf(site);
  const [drawn, figure] = await Promise.all([
    cached(JSON.stringify([plan, destinations]), () => encodeRoom(plan, destinations, aside)),
    encodeFigure(room, own, cached, report),
  ]);
  const add = (name: string, bytes: Uint8Array) => addHashed(files, name, "webp", bytes);
  const { obstacles, darkness, start, seats } = drawn;
  const spots = drawn.spots.map(({ role, poses, hub }) => ({ role, poses, hub }));
  const life: RoomLife = { spots, obstacles, darkness };
  const view: RoomView = {
    id: shortHash(JSON.stringify([plan, destinations])),
    picture: add("room", drawn.picture),
    atlas: add("room-atlas", drawn.atlas),
    figure: add("figure", figure.standing),
    sheet: add("figure-sheet", figure.sheet),
    life: addHashed(files, "room-life", "json", Buffer.from(JSON.stringify(life))),
    spots: drawn.spots.map(({ role, label }) => ({
      role,
      path: label && role !== "music" ? pathOf(role) : undefined,
    })),
    start,
    seats,
    speech: room.speech,
    speechLangs: room.speechLangs,
  };
  const photo = figure.portrait ? add("photo", figure.portrait) : site.owner.photo;
  const urls = { picture: site.base + view.picture, atlas: site.base + view.atlas };
  return {
    site: { ...site, owner: { ...site.owner, photo }, resume: { ...site.resume, room: view } },
    css: roomCss(view.id, drawn, urls),
  };
}
