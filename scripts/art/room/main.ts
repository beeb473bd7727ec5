// Draws the skies behind a room, the guestbook's figures and the deluxe example's wallpaper.

import { minimiPicture } from "../../../src/art/figure/minimis";
import { enlarged } from "../../../src/art/pixels";
import { AVATARS } from "../../../src/model/room/avatars";
import { SKIES } from "../../../src/model/room/sky";
import { savePicture } from "../savePicture";
import { skyPicture } from "./skies";

for (const avatar of AVATARS)
  await savePicture(minimiPicture(avatar), `src/web/site/ui/minimi/${avatar}.png`);
for (const sky of SKIES)
  await savePicture(skyPicture(sky), `src/web/site/features/room/art/sky-${sky}.webp`);
await savePicture(
  enlarged(skyPicture("dusk", { isAlone: true }), 6),
  "examples/deluxe/wallpaper.png",
);
