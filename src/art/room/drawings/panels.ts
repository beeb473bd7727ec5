// ASCII art for the screens and front panels of machines.
import { emissive, picture } from "./inks";

export const DESKTOP_SCREEN = emissive(`
....................
....................
..BBBBBBBBBBBBBBBB..
..BYBBBBBBBBWWBBBB..
..BBBBBBBBBWWWWWBB..
..BWBBWWBBBBBBBBBB..
..BBBWWWWBBBBBBBBB..
..BBBBBBBBLLLLLBBB..
..BBBBBLLLLGGGGLLL..
..LLLLLLGGGGGGGGGG..
..GGGGGGGGGGGGgggg..
..gggggggggggggggg..
..LLLbbbbbbbbbbbBB..
....................
...ccc..........G...`);

export const CODE_SCREEN = emissive(`
....................
....................
..KKKKKKKKKKKKKKKK..
..KPPKLLLLLKKKKKKK..
..KKKKKKKKKKKKKKKK..
..KKKBBBKYYYYKWWKK..
..KKKKKKKKKKKKKKKK..
..KKKLLLLLLKPPKKKK..
..KKKKKKKKKKKKKKKK..
..KPPKWKKKKKKKKKKK..
..KKKKKKKKKKKKKKKK..
..KLKWWKKKKKKKKKKK..
..KKKKKKKKKKKKKKKK..
....................
................G...`);

export const ARCADE_SCREEN = emissive(`
..................
..NNNNNNNNNNNNNN..
..NRRRNYYYNBBBNN..
..NRRRNYYYNBBBNN..
..NNNNNNNNNNNNNN..
..NLLLNPPPNNNNNN..
..NLLLNPPPNNWWNN..
..NNNNNNNNNNWWNN..
..NNNNNNNNNNNNNN..
..NNNNNWWWWWNNNN..
..NNNNNNNNNNNNNN..`);

export const TOWER = picture(`
........
.kkkkkk.
.wwwwwk.
........
.cccccc.
........
.kkkk...
........
...kk...
...kk...
........
...G.O..
........
.c.c.c..
.c.c.c..`);

export const SPEAKER = picture(`
........
...ww...
..wKKw..
...ww...
........
........
..wwww..
.wKKKKw.
.wKkkKw.
.wKkkKw.
.wKKKKw.
..wwww..`);

export const DECK = emissive(`
..............
.NNNNNNNNNNNN.
.NNNNYNNNNNNN.
.NNLNLNNNLNNN.
.NNLNLNLNLNLN.
.NNNNNNNNNNNN.
..............
.kkkkkk...RR..
.kWkkWk...RR..
.kkkkkk.......`);

export const SHEET = picture(`
............
.bbbbb...OO.
.........OO.
.cccccc.....
............
.cccccccccc.
............
.ccccccc....`);

export const PRINTER = picture(`
....................
................G.O.
...KKKKKKKKKKKKK....
...KKKKKKKKKKKKK....
...KKKKKKKKKKKKK....`);

export const AQUARIUM = emissive(`
WWWWWWWWWWWWWWWWWWWWWWWW
BBBBBBBBBBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBWBBBBBBBBB
BBGBBBOBOOOBBBBBBBBBBGBB
BBBGBBOOOOKOBWBBBBBBGBBB
BBGBBBOBOOOBBBBBYYBYBGBB
BBBGBBBBBBBBBBBKYYYBGBGB
BBGBGBBBBBBBBBBBYYBYBGBB
BBBGBBBBBPBPBBBBBBBBBGBB
CCCCCCCCCCPCCCCkkCCCCCCC
cCcCCcCCCcCCCcCCCCcCCcCC`);

export const LAPTOP_SCREEN = emissive(`
...............
.NNNNNNNNNNNNN.
.NPPNLLLLNNNNN.
.NNNNNNNNNNNNN.
.NNNBBBNYYYNWN.
.NNNNNNNNNNNNN.
.NNNLLLLNPPNNN.
.NNNNNNNNNNNNN.
.NPPNWNNNNNNNN.
.NNNNNNNNNNNNN.`);

export const TELEVISION = emissive(`
......................
..KKKKKKKKKKKKKK......
.KWWYYBBLLPPRRbbK.CC..
.KWWYYBBLLPPRRbbK.Ck..
.KWWYYBBLLPPRRbbK.....
.KWWYYBBLLPPRRbbK.CC..
.KWWYYBBLLPPRRbbK.kC..
.KWWYYBBLLPPRRbbK.....
.KWWYYBBLLPPRRbbK.KKK.
.KbbKKPPKKBBKKWWK.....
.KNNNWWWNNNKKKkkK.KKK.
..KKKKKKKKKKKKKK......`);

export const AERIAL = picture(`
............YY
YY..........YY
YY.........w..
..w.......w...
...w.....w....
....w...w.....
.....w.w......
.....www......
....kkkkk.....
....kkkkk.....`);

export const RACK = emissive(`
....................
....................
..KKKKKKKKKKKKKKKK..
..KNNNNNNNNLNNNNNK..
..KNNNLNNNLNLNNNNK..
..KNNLNLNLNNNLLNLK..
..KLLNNNLNNNNNNLNK..
..KKKKKKKKKKKKKKKK..
..wwwwwwwwwwwwwwww..
..wkkkkkkkwwGGwOOw..
..wwwwwwwwwwGGwOOw..
..ssssssssssssssss..
..KKKKKKKKKKKKKKKK..
..wwwwwwwwwwwwwwww..
..wkkkkkkkwwGGwGGw..
..wwwwwwwwwwGGwGGw..
..ssssssssssssssss..
..KKKKKKKKKKKKKKKK..
..bbbbbbbbbbbbbbbb..
..bYbPbLbbYbPbbLbb..
..bYbPbLbbYbPbbLbb..
..KYKPKLKKYKPKKLKK..
..KYKPKKLLYLPLLKKK..
..KKYPKKKYKKPKKKKK..
..KKKYYYYKKPKKKKKK..
..KKKKPPPPPKKKKKKK..
..KKKKKKKKKKKKKKKK..
..wwwwwwwwwwwwwwww..
..wkkkkkkkwwBBwRRw..
..wwwwwwwwwwBBwRRw..
..ssssssssssssssss..
..KKKKKKKKKKKKKKKK..
..ssssssssssssssss..
..sKKsKKsKKsKKsKKs..
..sKKsKKsKKsKKsKKs..
..sKKsKKsKKsKKsKKs..
..sLLsLLsYYsLLsLLs..
..ssssssssssssssss..
..KKKKKKKKKKKKKKKK..
..kkkkkkkkkkkkkkkk..
..kKKKKKKKkkBBBBkk..
..kkkkkkkkkkBBBBkk..
..kKKKKKKKkkkkkkkk..
..kkkkkkkkkkkkkkkk..`);

export const OSCILLOSCOPE = emissive(`
..............
.KKKKKKKKK.R..
.KKLLKKKKK....
.KLKKLKKKL.kk.
.LKKKKLKLK.kk.
.KKKKKKLKK....
.KKKKKKKKK.Y.B`);

/** A saw, a hammer, two screwdrivers and a coil of wire. */
export const TOOLS = emissive(`
....................................
..RRRR.....kkkkk.....OO..bb.........
..R..R....kkkkkkkk...OO..bb....GG...
..RRRR....kkkkk..k...OO..bb..GGggGG.
..WWWW......tt.......OO..bb..Gg..gG.
..WWWk......tt.......kk..kk..Gg..gG.
..WWW.......tt.......kk..kk..GGggGG.
..WWk.......RR.......kk........GG...
..WW........RR.......kk.............
..Wk........RR......................`);

export const FRIDGE_NOTES = emissive(`
...YY..
...YY..
.......
.......
.......
.......
.......
..RR...
WWRRWW.
WWWWWW.
WbbbbW.
WWWWWW.
WbbWWW.
WWWWWW.
.......
....PP.
....PP.`);
