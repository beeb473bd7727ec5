import type { Outfit } from "../../model/outfit";
import type { Views } from "./drawing";
import { BOB, BRAIDS, BUNS, LONG, PONYTAIL } from "./longHair";
import { AFRO, AFRO_UNDER_HAT, BALD, BUZZ, CROP, CURLY, PARTED, SHORT, SPIKY } from "./shortHair";

export interface Hairdo {
  views: Views;
  /** How many rows higher than usual a hat sits. */
  lift?: number;
  /** It shows around a hat, which flattens any other hairdo. */
  sticksOut?: boolean;
  /** What it becomes under a hat that covers the scalp. */
  pressed?: Hairdo;
  /** The first row that swings in a walk. */
  swaysFrom?: number;
}

export const HAIRDOS: Record<Outfit["hair"], Hairdo> = {
  short: { views: SHORT },
  parted: { views: PARTED },
  crop: { views: CROP },
  spiky: { views: SPIKY },
  bob: { views: BOB },
  long: { views: LONG, swaysFrom: 22 },
  ponytail: { views: PONYTAIL, sticksOut: true, swaysFrom: 19 },
  buns: { views: BUNS, sticksOut: true },
  braids: { views: BRAIDS, swaysFrom: 22 },
  curly: { views: CURLY, lift: 1 },
  afro: { views: AFRO, lift: 4, pressed: { views: AFRO_UNDER_HAT, sticksOut: true } },
  buzz: { views: BUZZ },
  bald: { views: BALD },
};
