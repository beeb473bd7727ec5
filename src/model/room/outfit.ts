import type { Avatar } from "./avatars";

/**
 * What a figure can be made of. A cat, a rabbit and a robot ignore `skin` and `hair`, and take
 * `hairColor` for their fur or paint. A hat takes a colour that goes with `clothesColor`.
 */
export const WARDROBE = {
  head: ["human", "cat", "rabbit", "robot"],
  skin: ["pale", "light", "medium", "tan", "brown", "dark"],
  hair: [
    "short",
    "parted",
    "crop",
    "spiky",
    "bob",
    "long",
    "ponytail",
    "buns",
    "braids",
    "curly",
    "afro",
    "buzz",
    "bald",
  ],
  hairColor: [
    "black",
    "indigo",
    "brown",
    "ginger",
    "blond",
    "red",
    "grey",
    "white",
    "pink",
    "blue",
  ],
  clothes: [
    "hoodie",
    "sweater",
    "tee",
    "dress",
    "skirt",
    "suit",
    "labcoat",
    "gown",
    "overalls",
    "hanbok",
  ],
  clothesColor: [
    "red",
    "orange",
    "yellow",
    "green",
    "mint",
    "sky",
    "blue",
    "navy",
    "purple",
    "pink",
    "white",
    "grey",
    "black",
  ],
  glasses: ["none", "square", "round", "sunglasses"],
  hat: [
    "none",
    "cap",
    "beanie",
    "headphones",
    "mortarboard",
    "beret",
    "hijab",
    "crown",
    "ribbon",
    "bow",
    "clip",
  ],
} as const;

export type Outfit = { [Part in keyof typeof WARDROBE]: (typeof WARDROBE)[Part][number] };

export const PLAIN_OUTFIT: Outfit = {
  head: "human",
  skin: "light",
  hair: "short",
  hairColor: "brown",
  clothes: "hoodie",
  clothesColor: "mint",
  glasses: "none",
  hat: "none",
};

/** The ready-made figures. */
export const OUTFITS: Record<Avatar, Outfit> = {
  hoodie: { ...PLAIN_OUTFIT, hat: "headphones" },
  bob: {
    ...PLAIN_OUTFIT,
    hair: "bob",
    hairColor: "indigo",
    clothes: "skirt",
    clothesColor: "red",
    hat: "clip",
  },
  cap: {
    ...PLAIN_OUTFIT,
    skin: "tan",
    hair: "crop",
    hairColor: "black",
    clothesColor: "yellow",
    hat: "cap",
  },
  buns: {
    ...PLAIN_OUTFIT,
    hair: "buns",
    hairColor: "pink",
    clothes: "dress",
    clothesColor: "purple",
  },
  glasses: {
    ...PLAIN_OUTFIT,
    hair: "parted",
    hairColor: "ginger",
    clothesColor: "blue",
    glasses: "square",
  },
  cat: { ...PLAIN_OUTFIT, head: "cat", hairColor: "ginger", clothesColor: "sky" },
  rabbit: {
    ...PLAIN_OUTFIT,
    head: "rabbit",
    hairColor: "white",
    clothes: "dress",
    clothesColor: "green",
    hat: "bow",
  },
  robot: { ...PLAIN_OUTFIT, head: "robot", hairColor: "grey", clothesColor: "grey" },
};
