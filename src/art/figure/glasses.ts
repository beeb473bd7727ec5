import type { Outfit } from "../../model/room/outfit";
import { type Views, views } from "./drawing";

export const GLASSES: Record<Outfit["glasses"], Views> = {
  none: views(0, ""),
  square: views(
    12,
    `
....OOOO....OOOO.... .......OOOO..OOOO... ....................
..OO....OOOO....OO.. ...OOOO....OO....O.. ...............OOOO.
...O....O..O....O... ......O....OO....O.. ..................O.
...O....O..O....O... ......O....OO....O.. ....................
....OOOO....OOOO.... .......OOOO..OOOO... ....................`,
  ),
  round: views(
    11,
    `
....RRR......RRR.... .......RRR....RRR... ....................
...R...R....R...R... ......R...R..R...R.. ..................R.
..R.....RRRR.....R.. ...RRR.....RR.....R. ...............RRRR.
..R.....R..R.....R.. .....R.....RR.....R. ..................R.
..R.....R..R.....R.. .....R.....RR.....R. ....................
...R...R....R...R... ......R...R..R...R.. ....................
....RRR......RRR.... .......RRR....RRR... ....................`,
  ),
  sunglasses: views(
    12,
    `
..EEEEEEEEEEEEEEEE.. ......EEEEEEEEEEEEE. ....................
...EYYKKEEEEYYKKE... ...EEEEYYKKEEYYKKE.. ...............EEEE.
...EYKKKE..EYKKKE... ......EYKKKE.YKKKE.. .................EE.
....EEEE....EEEE.... .......EEEE..EEEE... ....................`,
  ),
};
