/** The preset minimis, for the owner and for guests. */
export const AVATARS = [
  "hoodie",
  "bob",
  "cap",
  "buns",
  "glasses",
  "cat",
  "rabbit",
  "robot",
] as const;
export type Avatar = (typeof AVATARS)[number];
