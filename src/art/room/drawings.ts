// What is drawn by hand, one letter a pixel.
import { drawn } from "../pixels";

const COLORS = {
  K: "#3a3045",
  k: "#5d5670",
  W: "#ffffff",
  w: "#dfe3ee",
  C: "#fff6dd",
  c: "#b9a88f",
  R: "#e5484d",
  r: "#b5303f",
  O: "#f7a04b",
  o: "#d9742b",
  Y: "#ffd84d",
  y: "#d9a62e",
  L: "#9be07a",
  G: "#4fb35f",
  g: "#2e8557",
  B: "#5ab4f5",
  b: "#2f63c9",
  N: "#2c3a78",
  P: "#ff9ec2",
  T: "#c98d57",
  t: "#96603c",
};

const picture = (letters: string) => drawn(letters, COLORS);
const lit = (letters: string) => picture(letters).map((row) => row.map((one) => one && `!${one}`));

export const DESKTOP_SCREEN = lit(`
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

export const CODE_SCREEN = lit(`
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

export const ARCADE_SCREEN = lit(`
..................
.KKKKKKKKKKKKKKKK.
.KRRKOOKYYKLLKBBK.
.KKKKKKKKKKKKKKKK.
.KPPKRRKKKKYYKLLK.
.KKKKKKKKKKKKKKKK.
.KKKKKKKKKWKKKKKK.
.KKKKKKKKKKKKKKKK.
.KKKKKKKKKKKKKKKK.
.KKKKKWWWWKKKKKKK.
.KKKKKKKKKKKKKKKK.`);

/** Mirrored, for the left wall. */
export const NEON = lit(`
....BB...PP......BB....
...BWB...PW......BWB...
..BWB.....WP......BWB..
.BWB......PW.......BWB.
BWB........WP.......BWB
.BWB.......PW......BWB.
..BWB.......WP....BWB..
...BWB......PW...BWB...
....BB.......PP..BB....`);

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

export const DIPLOMA = picture(`
yYYYYYYYYYYYYYYYYYYYYy
YttttttttttttttttttttY
YtCCCCCCCCCCCCCCCCCCtY
YtCCCCCCCCNNCCCCCCCCtY
YtCCCCCCNNNNNNCCCCCCtY
YtCCCCCCCNNNNyCCCCCCtY
YtCCCCCCCCCCCCCCCCCCtY
YtCCCkkkkkkkkkkkkCCCtY
YtCCCCCCCCCCCCCCCCCCtY
YtCCccccccccccccccCCtY
YtCCCCCCCCCCCCRRCCCCtY
YtCCcccccCCCCRYYRCCCtY
YtCCCCCCCCCCCRYYRCCCtY
YtCCCCCCCCCCCCrrCCCCtY
YtCCCCCCCCCCCrCCrCCCtY
YttttttttttttttttttttY
yYYYYYYYYYYYYYYYYYYYYy`);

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

export const DECK = picture(`
..............
.KKKKKKKKKKKK.
.KLKKLKKKLKYK.
.KLKLLKLKLLLK.
.KKKKKKKKKKKK.
..............
.kkkkkkk..kk..
.kWkkkWk.kWkk.
.kkkkkkk..kk..
..............
.R.k.k.k......`);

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

export const CLOCK = picture(`
....RRRR....
..RRWWWWRR..
.RWWWWKWWWR.
.RWWWWKWWWR.
RWWWWWKWWWWR
RWcWWWKWWcWR
RWWWKKKWWWWR
RWWWWWWWWWWR
.RWWWWWWWWR.
.RWWWWcWWWR.
..RRWWWWRR..
....RRRR....`);

export const PINBOARD = picture(`
tttttttttttttttttttttttt
tTTTTTTTTTTTTTTTTTTTTTTt
tTTTRTTTTTTTTbTTTTTTTTTt
tTWWWWWWTTTYYYYYTTTGTTTt
tTWBBBBWTTTYyyyYTPPPPPTt
tTWBBYBWTTTYYYYYTPrrPPTt
tTWGGGBWTTTYyyYYTPPPPPTt
tTWGGGGWTTTYYYYYTPrrrPTt
tTWWWWWWTTTTTTTTTPPPPPTt
tTWWWWWWTTWWRWWWTTTTTTTt
tTTTTTTTTTWccccWTTTTTTTt
tTTTTTTTTTWWWWWWTTTTTTTt
tTTTTTTTTTTTTTTTTTTTTTTt
tttttttttttttttttttttttt`);

export const PALM = picture(`
..........LL...........
.........LLGG....LLL...
...LLL...LGGg...LLGGG..
..LLGGL..LGGg..LLGGGgg.
.LLGGGGL.LGgg.LLGGggg..
.LGGgGGG.LGgg.LGGgg....
..Ggg.gGG.Gg.LGGg......
...g...gGGGg.GGg..LLL..
...LLLL.gGGgGGg.LLGGGG.
.LLGGGGLL.ggGg.LGGGGggg
LLGGGggGGG.gg.LGGggg.gg
LGGgg..ggGGggGGgg.....g
Ggg....LLgGggGgLLL.....
g....LLGGGgggGgGGGG....
....LGGGggggggggGGGg...
....GGgg..ggg...ggGg...
....Gg.....g......gg...
...........g...........`);

export const SPROUT = picture(`
..LL...LL..
.LGGL.LGGg.
.LGGgLGGgg.
..GgLGGgg..
LL.gGGg.LL.
LGGLgGgLGGg
.gGGgggGGg.
...gg.gg...`);

export const FLOWERS = picture(`
...P.......
..PYP..W...
...P..WYW..
.R.g...W...
RYRg..g..P.
.RGg.g..PYP
..gGgG.g.P.
...ggGgg...`);

export const CAT = picture(`
.O....O...........
.PO..OP...OOOO....
.OOOOOO.OOoOOoOO..
OOoOOoOOOOoOOoOOO.
OOOOOOOOoOOOOOOOOO
OKKOOKKOoOOOOOOOoO
OOWPPWOOoOOOOOOOoO
.OWWWWOoOOOOOOOoOO
.WW.WWooooWWOoOoO.
..........WWOoOo..`);

export const BEAR = picture(`
.TT.....TT.
TtTTTTTTTtT
.TTTTTTTTT.
.TTKTTTKTT.
.TTTCKCTTt.
.TTTCCCTTt.
..tTTTTTt..
.TTRRrRRTT.
TTTTCCCTTtT
.tTTCCCTTt.
TCTTTTTTTCT
.TTt...tTT.`);

export const GUITAR = picture(`
....ttt....
...wtttw...
....ttt....
...wtttw...
.....K.....
.....Kt....
.....Kt....
.....Kt....
.....Kt....
.....Kt....
.....Kt....
.....Kt....
...OOKtO...
..OYOKtOo..
..OYOKtOo..
..OOKKKOo..
...OKKKo...
...OOKOo...
..OYOCOOo..
.OYOOCOOOo.
.OYOOCOOOo.
.OOOtttOOo.
.OOOOOOOoo.
..OOOOOoo..
...ooooo...`);

export const AQUARIUM = lit(`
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
