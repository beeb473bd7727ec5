// Head grid: the scalp starts at row 6, the eyes at row 13, and the chin is row 19.
import type { Outfit } from "../../model/room/outfit";
import { type Drawing, NOTHING, parseStrip, type Views, views } from "./drawing";

export interface Head {
  /** Drawn in order. */
  layers: Views[];
  /** Drawn over the front view. */
  blink: Drawing;
  talk: Drawing;
  /** How many rows higher than usual a hat sits. */
  lift?: number;
  /** Longer ears, drawn when a hat would hide the normal ones. */
  overHat?: Views;
  /** Drawn behind the body, except in the `away` view. */
  tail?: Views;
}

const FACE = views(
  6,
  `
....SSSSSSSSSSSS.... ....SSSSSSSSSSSS.... ....SSSSSSSSSSSS....
...SSSSSSSSSSSSSS... ...SSSSSSSSSSSSSS... ...SSSSSSSSSSSSSS...
..SSSSSSSSSSSSSSSS.. ..SSSSSSSSSSSSSSSS.. ..SSSSSSSSSSSSSSSS..
..SSSSSSSSSSSSSSSS.. ..SSSSSSSSSSSSSSSS.. ..SSSSSSSSSSSSSSSS..
..SSSSSSSSSSSSSSSS.. ..SSSSSSSSSSSSSSSS.. ..SSSSSSSSSSSSSSSS..
..SSSSSSSSSSSSSSSS.. ..SSSSSSSSSSSSSSSS.. ..SSSSSSSSSSSSSSSS..
..SSSSSSSSSSSSSSSS.. ..SSSSSSSSSSSSSSSS.. ..SSSSSSSSSSSSSSSS..
..SSSWESSSSSSWESSS.. ..SSSSSSWESSSSWESS.. ..SSSSSSSSSSSSSSSS..
.sSSIEESSSSSSEEISSs. ..SSSSSIEESSSSEEIS.. ..sSSSSSSSSSSSSSSS..
.sSSIEESSSSSSEEISSs. ..sSSSSIEESSSSEEIS.. ..sSSSSSSSSSSSSSSS..
..SBBSSSSSSSSSSBBS.. ..sSSSBBSSSSSSSSBB.. ..ssSSSSSSSSSSSSSB..
..SBBSSSMSSMSSSBBs.. ..ssSSBBSSMSSMSSBB.. ..sssSSSSSSSSSSSSB..
...SSSSSSMMSSSSSs... ...ssSSSSSSMMSSSs... ...sssssssssssSSS...
....sSSSSSSSSSss.... .....ssSSSSSSSss.... .....ssssssssss.....`,
);

const EARS = views(
  13,
  `
.................... .................... ....................
.................... ...Ss............... ...............s....
.................... ...Ss............... ...............s....
.................... ...s................ ..............s.....`,
);

const CAT = views(
  3,
  `
..HH............HH.. ...HH...........HH.. ..HH...........HH...
..HHH..........HHH.. ...HHH.........HHH.. ..HHH.........HHHH..
..HBHH........HHBH.. ...HHBH.......HHBH.. ..HHHH.......HHHHh..
..HBBHSShSShSHHBBH.. ..HHHBBHSShSShHBBH.. ..HHHHHShSShSHHHHh..
..HHHSSShSShSSSHHH.. ..HHHHHSSShSShSHHH.. ..hHHhSShSShSShHHh..
........h..h........ ..........h..h...... ........h..h........
.................... .................... ....................
.................... .................... .....HhhhhhhH.......
.................... ..hh................ ....................
.................... .................... ....HhhhhhhhhH......
.................... .................... ....................
hhh..............hhh .hhhh.............hh ......HhhhhH.....hhh
........WBBW........ ..........WWBBW..... ....................
hh.....WWWWWW.....hh .hhh.....WWWWWWW..hh ..................hh
.......W.WW.W....... .........WWMWWMW.... ....................
.......WW..WW....... .........WWWMMWW.... ....................
........WWWW........ ..........WWWWW..... ....................`,
);

const RABBIT = views(
  0,
  `
.....SS......SS..... .....SS......SS..... .....SS......SS.....
....SSSs....SSSs.... ....SSSS....SSSs.... ....SSSs....SSSs....
....SBBs....SBBs.... ....SSBB....SSBs.... ....SSSs....SSSs....
....SBBs....SBBs.... ....SSBB....SSBs.... ....SSSs....SSSB....
....SBBs....SBBs.... ....SSBB....SSBs.... ....SSSs....SSSB....
....SSBs....SBSs.... ....sSSB....SSBs.... ....SSss....SSSs....
.................... .................... .....ss......ss.....`,
);

const LONG_EARS = views(
  -4,
  `
.....SS......SS..... .....SS......SS..... .....SS......SS.....
....SSSs....SSSs.... ....SSSS....SSSs.... ....SSSs....SSSs....
....SBBs....SBBs.... ....SSBB....SSBs.... ....SSSs....SSSs....
....SBBs....SBBs.... ....SSBB....SSBs.... ....SSSs....SSSB....
....SBBs....SBBs.... ....SSBB....SSBs.... ....SSSs....SSSB....
....SBBs....SBBs.... ....SSBB....SSBs.... ....SSSs....SSSB....`,
);

const CAT_TAIL = views(
  22,
  `
.. .WW..................... .WW.....................
.. .HH..................... .HH.....................
.. .hh..................... .hh.....................
.. .HH..................... .HH.....................
.. .HHh.................... .HHh....................
.. ..HhHHhHH............... ..HhHHhHHH..............
.. ...hHHhHH............... ...hHHhHHh..............`,
);

const RABBIT_TAIL = views(
  25,
  `
.. ....WW.............. .......WW...........
.. ...WWWW............. ......WWWw..........
.. ...WWWw............. ......WWww..........
.. ....ww.............. .......ww...........`,
);

const RABBIT_NOSE = views(
  16,
  `
.........NN......... ...........NN....... ....................`,
);

const ROBOT = views(
  1,
  `
.........XX......... .........XX......... .........XX.........
.........Xx......... .........Xx......... .........Xx.........
.........ss......... .........ss......... .........ss.........
.........ss......... .........ss......... .........ss.........
...SSSSSSSSSSSSSS... ...SSSSSSSSSSSSSS... ...SSSSSSSSSSSSSS...
..SWWWSSSSSSSSSSSs.. ..sSSSWWWSSSSSSSSS.. ..SWWWSSSSSSSSSSSs..
..SWSSSSSSSSSSSSSs.. ..ssssWSSSSSSSSSSS.. ..SWSSSSSSSSSSssss..
..SSSSSSSSSSSSSSSs.. ..ssssSSSSSSSSSSSS.. ..SSSSSSSSSSSSssss..
..SSSSSSSSSSSSSSSs.. ..ssssSSSSSSSSSSSS.. ..SSSSSSSSSSSSssss..
..SSVVVVVVVVVVVVSs.. ..ssssSSVVVVVVVVVS.. ..SSssssssssSSssss..
..SVVVVVVVVVVVVVVs.. ..ssssSVVVVVVVVVVS.. ..SSsVVVVVVsSSssss..
XXSVVZZVVVVVVZZVVsXx ..XXXsSVZZVVVVZZVSx. .xSSssssssssSSsXXX..
XXSVVZZVVVVVVZZVVsXx .XXAXxSVZZVVVVZZVSx. .xSSsVVVVVVsSSXXAXx.
XXSVVZZVVVVVVZZVVsXx .XXXXxSVZZVVVVZZVSx. .xSSssssssssSSXXXXx.
xxSVVVVVZVVZVVVVVsxx ..xxxsSVVVZVVZVVVSx. .xSSsZsGssssSSsxxx..
..SVVVVVVZZVVVVVVs.. ..ssssSVVVVZZVVVVS.. ..SSssssssssSSssss..
..SSVVVVVVVVVVVVSs.. ..ssssSSVVVVVVVVVS.. ..SSSSSSSSSSSSssss..
..SSSSSSSSSSSSSSss.. ..ssssSSSSSSSSSSSs.. ..SSSSSSSSSSSSssss..
...ssssssssssssss... ...ssssssssssssss... ...ssssssssssssss...`,
);

const [blink = NOTHING, talk = NOTHING, screenBlink = NOTHING, screenTalk = NOTHING] = parseStrip(
  12,
  `
............ ............ .VV......VV. ............
.SS......SS. ............ .VV......VV. ............
SSS......SSS ............ ZZZ......ZZZ ............
EEE......EEE ............ ............ ....ZZZZ....
............ ............ ............ ....ZVVZ....
............ ....MMMM.... ............ .....ZZ.....
............ ....MNNM.... ............ ............
............ .....MM..... ............ ............`,
);

export const HEADS: Record<Outfit["head"], Head> = {
  human: { layers: [FACE, EARS], blink, talk },
  cat: { layers: [FACE, CAT], blink, talk, tail: CAT_TAIL },
  rabbit: {
    layers: [FACE, RABBIT, RABBIT_NOSE],
    blink,
    talk,
    overHat: LONG_EARS,
    tail: RABBIT_TAIL,
  },
  robot: { layers: [FACE, ROBOT], blink: screenBlink, talk: screenTalk, lift: 1 },
};
