import type { Outfit } from "../../model/room/outfit";
import { mix, type Palette, shade } from "../pixels";

interface Complexion {
  skin: string;
  blush: string;
  lips: string;
  /** Dark eyes and glasses would not show on this skin, so they get more contrast. */
  isDark?: boolean;
}

const SKINS: Record<Outfit["skin"], Complexion> = {
  pale: { skin: "#fff0e3", blush: "#ffb8b8", lips: "#e0647a" },
  light: { skin: "#ffdfbd", blush: "#ffa5a0", lips: "#d9505f" },
  medium: { skin: "#ebb887", blush: "#f08f7d", lips: "#b8404a" },
  tan: { skin: "#c98d62", blush: "#d9705f", lips: "#7a2f35" },
  brown: { skin: "#a56b47", blush: "#c4614f", lips: "#5c1f2b", isDark: true },
  dark: { skin: "#7d4e38", blush: "#a8544a", lips: "#3d1422", isDark: true },
};

/** `coat` is the fur or paint of a head that has no hair. */
const HAIRS: Record<Outfit["hairColor"], { hair: string; coat: string; isDark?: boolean }> = {
  black: { hair: "#3a2c33", coat: "#625c70", isDark: true },
  indigo: { hair: "#3f3858", coat: "#7670a8", isDark: true },
  brown: { hair: "#6b444a", coat: "#b98560" },
  ginger: { hair: "#d9964a", coat: "#ffbd73" },
  blond: { hair: "#f5d06b", coat: "#ffe9a8" },
  red: { hair: "#c9483c", coat: "#f0806b" },
  grey: { hair: "#a3a6b8", coat: "#c4cfe3" },
  white: { hair: "#eeedf7", coat: "#fffaf5" },
  pink: { hair: "#f58fb5", coat: "#ffcfe0" },
  blue: { hair: "#5590e0", coat: "#a3d1f7" },
};

/** A clothes colour, and the colours that go with it. */
export interface Cloth {
  main: string;
  deep: string;
  trim: string;
  trousers: string;
  shoes: string;
  /** For hats, ties and ribbons. */
  accent: string;
}

function cloth(colors: string): Cloth {
  const [main = "", deep = "", trim = "", trousers = "", shoes = "", accent = ""] =
    colors.split(" ");
  return { main, deep, trim, trousers, shoes, accent };
}

export const CLOTHS: Record<Outfit["clothesColor"], Cloth> = {
  red: cloth("#e5585d #b83a4b #ffffff #44558f #8a3a45 #ffd84d"),
  orange: cloth("#ff9a45 #e06f32 #ffffff #4a6a8a #8a4a3a #3fb5b0"),
  yellow: cloth("#ffd04d #f0a535 #ffffff #3f6fd1 #a8623a #e5484d"),
  green: cloth("#8fd97a #5fbf6b #ffffff #7a5f4a #f7a04b #ff6f91"),
  mint: cloth("#3fbf90 #2b9480 #ffffff #44558f #3a5a6b #ff8a2b"),
  sky: cloth("#5ab4f5 #3f8ad9 #ffe566 #e3d3b0 #3a5a9a #ffe566"),
  blue: cloth("#4f7fd6 #3a5cb0 #ffffff #8a6a52 #5a3f3a #ffb84d"),
  navy: cloth("#3f4f8f #35406f #ffffff #c2ab85 #7a4a3a #e5585d"),
  purple: cloth("#a98cf0 #7f63d1 #ffffff #4f4878 #5a4a8f #7fe0cf"),
  pink: cloth("#ffa3c2 #f0709f #ffffff #6f8fcf #b04a72 #b89af5"),
  white: cloth("#f7f7fc #d5dbee #6fa3e8 #5a7fc2 #c9525f #7fb5f0"),
  grey: cloth("#9facc9 #717d9e #ffd84d #717d9e #4a4860 #e5484d"),
  black: cloth("#4a4659 #3d394d #ffffff #6b7390 #8a3a45 #d9485a"),
};

export const WHITE = "#ffffff";
export const GOLD = "#ffd04d";

/** Adds a darker shade of each colour, under the lower-case letter. */
export function withShades(bases: Palette): Palette {
  const shades = Object.entries(bases).map(([letter, color]) => [
    letter.toLowerCase(),
    shade(color, -1),
  ]);
  return { ...Object.fromEntries(shades), ...bases };
}

export function complexionOf({ head, skin, hairColor }: Outfit): Complexion {
  if (head === "human") return SKINS[skin];
  const { coat, isDark } = HAIRS[hairColor];
  const lips = isDark && head === "rabbit" ? "#ffc2cc" : head === "cat" ? "#8a4a3a" : "#d9505f";
  return { skin: coat, blush: isDark ? "#d9849a" : "#ffa5a0", lips, isDark };
}

function hairOf({ head, skin, hairColor }: Outfit): string {
  const { hair, coat } = HAIRS[hairColor];
  // Darken brown hair on dark skin, or the hairline would not show.
  if (head === "human") return hairColor === "brown" && SKINS[skin].isDark ? shade(hair, -2) : hair;
  return hairColor === "ginger" ? "#f7a04b" : shade(coat, -1.3);
}

export function headPalette(outfit: Outfit): Palette {
  const { skin, blush, lips, isDark } = complexionOf(outfit);
  const hair = hairOf(outfit);
  const { accent } = CLOTHS[outfit.clothesColor];
  const needsPaleFrames = isDark || outfit.head === "robot";
  return withShades({
    S: skin,
    B: blush,
    M: lips,
    E: isDark ? "#1f1526" : "#3a2c45",
    I: isDark ? "#fff6ea" : skin, // The white of the eye
    N: "#ff6f91", // Nose, tongue
    H: hair,
    L: shade(hair, 0.9), // The shine of the hair
    D: shade(hair, -2), // A parting
    U: mix(hair, skin, 0.3), // Stubble
    C: shade(skin, 1), // The shine of a scalp
    X: accent,
    A: shade(accent, 1),
    Q: shade(accent, -2.5),
    W: WHITE,
    Y: "#e4eaf5", // Steel
    G: GOLD,
    K: "#48435c", // Black felt, dark lenses
    V: "#2f3558", // A robot's screen
    Z: "#7dffd9", // The robot's eyes and mouth
    O: needsPaleFrames ? "#f2c879" : "#7a3f52", // Glasses frames
    R: needsPaleFrames ? "#e0a94f" : "#b0762f", // Wire frames
  });
}
