// The little figures: one body, and a head or a hairdo for each.
import type { Avatar } from "../../model/avatars";
import { blank, drawn, inkOf, outlined, type Palette, type Picture, shade, stamp } from "../pixels";

const FACE = `
....SSSSSSSSSSSS....
...SSSSSSSSSSSSSS...
..SSSSSSSSSSSSSSSS..
..SSSSSSSSSSSSSSSS..
..SSSSSSSSSSSSSSSS..
..SSSSSSSSSSSSSSSS..
..SSSSSSSSSSSSSSSS..
..SSSWESSSSSSWESSS..
.sSSSEESSSSSSEESSSs.
.sSSSEESSSSSSEESSSs.
..SBBSSSSSSSSSSBBS..
..SBBSSSMSSMSSSBBs..
...SSSSSSMMSSSSSs...
....sSSSSSSSSSss....`;

const TROUSERS = `
......tttttttt......
.....TTTAAAATTT.....
....TTTTATTATTTt....
...TTtTTTTTTTTtTt...
...TTtTTTTTTTTtTt...
...SStTttttttTtSs...
...SS.tTTTTTTt.Ss...
......PPPPPPPp......
......PPPppPPp......
......PPp..PPp......
......PPp..PPp......
.....FFFF..FFFF.....`;

const DRESS = `
......tttttttt......
.....TTAAAAAATT.....
....TTTTAttATTTt....
...TTtTTTTTTTTtTt...
...SStTTTTTTTTtSs...
...SS.PPPPPPPp.Ss...
.....PPpPPPpPPp.....
....PPPpPPPpPPPp....
....AAAAAAAAAAAA....
.......Ss..Ss.......
.......WW..WW.......
......FFF..FFF......`;

interface Figure {
  body: string;
  /** Drawn over the face, from the top of the picture. */
  head: string;
  colors: Palette;
}

const FIGURES: Record<Avatar, Figure> = {
  hoodie: {
    body: TROUSERS,
    colors: { H: "#6b444a", T: "#3fbf90", A: "#ffffff", P: "#44558f", X: "#ff8a2b", Y: "#e4eaf5" },
    head: `
.................... .................... .................... ....................
......YYYYYYYY...... ....YYHHHHHHHHYY.... ...YHHHLLLHHHHHHY... ..YHHLLHHHHHHHHHhY..
..YHHHHHHHHHHHHHhY.. .YHHHHHHHHHHHHHHHhY. .YHHHHhHHHHhHHHHHhY. .XHHHh.hHHh.hHHHhhX.
XXXHh...hh....hHhXXX XXXh............hXXx XXX..............XXx XXx..............XXx
.xx..............xx.`,
  },
  bob: {
    body: DRESS,
    colors: { H: "#3f3858", T: "#fff3e0", A: "#ffffff", P: "#e5585d", X: "#ffd84d", F: "#8a3a45" },
    head: `
.................... .................... .................... ....................
......HHHHHHHH...... ....HHHHHHHHHHHH.... ...HHHLLLHHHHHHHH... ..HHLLHHHHHHHHXXHh..
.HHHHHHHHHHHHHHXXHh. .HHHHHHHHHHHHHHHHHh. .HHHHHHHHHHHHHHHHHh. HHHHhhhh.hhhhhhhHHHh
HHHh............hHHh HHH..............HHh HHH..............HHh HHh..............hHh
HHh..............hHh HHh..............hHh .Hhh............hhh. ..hhh..........hhh..`,
  },
  cap: {
    body: TROUSERS,
    colors: {
      H: "#3a2c33",
      S: "#c98d62",
      B: "#d9705f",
      M: "#7a2f35",
      T: "#ffd04d",
      A: "#ffffff",
      P: "#3f6fd1",
      X: "#e5484d",
    },
    head: `
.................... .................... .................... .........xx.........
......XXXXXXXX...... ....XXXXXXXXXXXx.... ...XXXXXXWWXXXXXx... ..XXXXXXWXXWXXXXXx..
..XXXXXXXWWXXXXXXx.. XXXXXXXXXXXXXXXxxxH. xxxxxxxxxxxxxxHHHHH. .HHHssssssssssssHHH.
.HH..............HH. ..H..............H..`,
  },
  buns: {
    body: DRESS,
    colors: { H: "#f58fb5", T: "#a98cf0", A: "#ffffff", P: "#7f63d1", X: "#7fe0cf", F: "#5a4a8f" },
    head: `
.................... .................... .HHH............HHH. HLLHH..........HLLHh
HLHHHX.HHHHHH.XHHHHh HHHhXHHHHHHHHHHXHHhh .hhXHHLLLHHHHHHHXhh. ...HLLHHHHHHHHHHh...
..HHHHHHHHHHHHHHHh.. .HHHHHHHHhhHHHHHHHh. .HHHHHHHh..hHHHHHHh. .HHHHhh......hhHHHh.
.HHh............hHh. .HH..............Hh. ..H..............h.. .H................h.
.H................h.`,
  },
  glasses: {
    body: TROUSERS,
    colors: { H: "#d9964a", T: "#4f7fd6", A: "#ffffff", P: "#8a6a52", X: "#7a3f52" },
    head: `
.................... .................... .................... ........HH..H.......
.....HHHHHHHHH...... ....HHHHHHHHHHHH.... ..HHHLLLLHHHHHHHH... ..HHLLHHHHHHHHHHHh..
.HHHHHHHHHHHHhHHHHh. .HHHHHHHHHHhh.hHHHh. .HHHHhhhhh.....hHHh. .HHh.............Hh.
.HH.XXXX....XXXX.Hh. ..XX....XXXX....XX.. ...X....X..X....X... ...X....X..X....X...
....XXXX....XXXX....`,
  },
  cat: {
    body: TROUSERS,
    colors: { H: "#f7a04b", S: "#ffbd73", T: "#5ab4f5", A: "#ffe566", P: "#ffbd73", M: "#8a4a3a" },
    head: `
.................... .................... .................... ..HH............HH..
..HHH..........HHH.. ..HBHH........HHBH.. ..HBBHSShSShSHHBBH.. ..HHHSSShSShSSSHHH..
........h..h........ .................... .................... ....................
.................... .................... hhh..............hhh ........WBBW........
hh.....WWWWWW.....hh .......W.WW.W....... .......WW..WW....... ........WWWW........`,
  },
  rabbit: {
    body: DRESS,
    colors: { S: "#fffaf5", T: "#8fd97a", A: "#ffffff", P: "#5fbf6b", F: "#f7a04b", X: "#ff6f91" },
    head: `
.....SS......SS..... ....SSSs....SSSs.... ....SBBs....SBBs.... ....SBBs....SBBs....
....SBBs....SBBs.... ....SSBs....SBSs.... .....SSSSSSSXXSXX... ............XXxXX...
.................... .................... .................... ....................
.................... .................... .................... .................... .........XX.........`,
  },
  robot: {
    body: TROUSERS,
    colors: {
      S: "#c4cfe3",
      T: "#9facc9",
      A: "#ffd84d",
      P: "#717d9e",
      F: "#e5484d",
      X: "#e5484d",
      Y: "#2f3558",
      Z: "#7dffd9",
    },
    head: `
.................... .........XX......... .........Xx......... .........ss.........
.........ss......... ...SSSSSSSSSSSSSS... ..SWWWSSSSSSSSSSSs.. ..SWSSSSSSSSSSSSSs..
..SSSSSSSSSSSSSSSs.. ..SSSSSSSSSSSSSSSs.. ..SSYYYYYYYYYYYYSs.. ..SYYYYYYYYYYYYYYs..
XXSYYZZYYYYYYZZYYsXx XXSYYZZYYYYYYZZYYsXx XXSYYZZYYYYYYZZYYsXx xxSYYYYYZYYZYYYYYsxx
..SYYYYYYZZYYYYYYs.. ..SSYYYYYYYYYYYYSs.. ..SSSSSSSSSSSSSSss.. ...ssssssssssssss...`,
  },
};

const COMMON = {
  S: "#ffdfbd",
  E: "#3a2c45",
  W: "#ffffff",
  B: "#ffa5a0",
  M: "#d9505f",
  F: "#fffaf2",
};

export function minimiPicture(avatar: Avatar): Picture {
  const { body, head, colors } = FIGURES[avatar];
  const bases: Palette = { ...COMMON, ...colors };
  // A small letter is its capital in shade, and L is the shine of the hair.
  const shades = Object.entries(bases).map(([letter, color]) => [
    letter.toLowerCase(),
    shade(color, -1),
  ]);
  const palette = { ...Object.fromEntries(shades), ...bases, L: shade(bases.H ?? COMMON.S, 0.9) };
  const picture = blank(24, 36);
  stamp(picture, drawn(body, palette), 2, 22);
  stamp(picture, drawn(FACE, palette), 2, 8);
  stamp(picture, drawn(head, palette), 2, 2);
  return outlined(picture, inkOf);
}
