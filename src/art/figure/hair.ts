import type { Outfit } from "../../model/room/outfit";
import type { Views } from "./drawing";
import { BOB, BRAIDS, BUNS, LONG, PONYTAIL } from "./longHair";
import { AFRO, AFRO_UNDER_HAT, BALD, BUZZ, CROP, CURLY, PARTED, SHORT, SPIKY } from "./shortHair";

export interface Hairdo {
  views: Views;
  /** How many rows higher than usual a hat sits. */
  lift?: number;
  /** Stays whole under a hat. Other hairdos are cropped at the hat's `hidesHairAbove`. */
  sticksOut?: boolean;
  /** The variant to draw under a hat that covers the scalp. */
  underHat?: Hairdo;
  /** The first row that sways while the figure walks. */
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
  afro: { views: AFRO, lift: 4, underHat: { views: AFRO_UNDER_HAT, sticksOut: true } },
  buzz: { views: BUZZ },
  bald: { views: BALD },
};
