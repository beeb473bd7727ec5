// ASCII art for sprites that always face the viewer, such as plants and toys.
import { picture } from "./inks";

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

export const CACTUS = picture(`
....PP...
...LGGg..
...LGGg..
LG.LGWg..
LG.LGGg.G
LGGGGGg.G
.ggLWGGGg
...LGGgg.
...LGGg..
...LGGg..`);

export const DUCK = picture(`
...YYY.....
..YYYYY....
..YKYYY....
OOOYYYy...Y
.ooYYYy..YY
..YYYYYYYYy
.YYYYyyyYYy
.YYYYYYYYy.
..yyyyyyy..`);

export const TROPHY = picture(`
..YYYYYYYY..
YYYCYYYYYyYy
Y.YCYYYYYy.y
Y.YCYYYYYy.y
.YYYYYYYYyy.
...YYYYYy...
....YYYy....
.....Yy.....
.....Yy.....
....YYYy....`);

export const CHOPSTICKS = picture(`
......T.T
.....T.T.
....T.T..
...T.T...
.YYTYT...
YCYYCYY..`);

export const WASTE_PAPER = picture(`
....WW.
.CC.WWw
CCcWWw.
.Cc.w..`);

// Below, X is the colour that the owner chose, H its highlight, x its shadow and E an edge.

export const MUG = `
.HHHH...
HttttH..
XHHHHxXX
XXXXXx.X
XXXXXxXx
.XXXx...`;

export const PILLOW = `
.HH.......
.HHHHHH...
.HXXXXHHXx
HHXXXXXXXx
HXXXxXXXx.
HXXXXxXXx.
XXXXXXXXx.
xxxxXXXxx.
...xxxxxx.`;

export const BOW = `
.HH......HH.
HXXX....XXXX
XXxXX..XXxXX
XXxxXHXXxxXX
.XXXxXXxXXX.
....xXXx....`;

export const SMALL_SHADE = `
...EEEEEE...
...HHXXXx...
..HHXXXXxx..
..HHXXXXXx..
.HHXXXXXXxx.
EEHXXXXXXxEE
.EEEEEEEEEE.`;

export const LARGE_SHADE = `
....EEEEEEEE....
...EHHHHHHHHE...
...HEEEEEEEEx...
...HHXXXXXXxx...
..HHHXXXXXXxxx..
..HHXXXXXXXXxx..
.HHHXXXXXXXXxxx.
.HHXXXXXXXXXXxx.
EEHXXXXXXXXXXxEE
.EEEEXXXXXXEEEE.
....EEEEEEEE....`;

/** Asleep, awake, stretching and yawning. X and x are its coat. */
export const CAT = [
  `
.X....X...........
.PX..XP...XXXX....
.XXXXXX.XXxXXxXX..
XXxXXxXXXXxXXxXXX.
XXXXXXXXxXXXXXXXXX
XKKXXKKXxXXXXXXXxX
XXWPPWXXxXXXXXXXxX
.XWWWWXxXXXXXXXxXX
.WW.WWxxxxWWXxXxX.
..........WWXxXx..`,
  `
.X....X...........
.PX..XP...........
.XXXXXX...........
XXxXXxXX.......WW.
XWKXXWKX..XXXX..XX
XKKXXKKXXXxXXxX.xX
XXWPPWXXxXxXXxXXXX
.XWWWWXxXXXXXXXXxX
..WWWWxXXXXXXXXXXx
..WWWXXXXXXXxXXXXx
..WWxWWXXXXxXXXXx.
..WW.WWxxxWWWxxx..`,
  `
.....................WW.
....................XxX.
....................XX..
....................xX..
................XXXXXX..
..............XXxXXxXXX.
....X....X...XXxXXxXXXX.
....PX..XP..XxXXXXXXXXX.
....XXXXXX.XXxXXXXXXXXx.
...XXxXXxXXxXXXXXXxXXXx.
...XXXXXXXXxXXXXXx.XXXx.
...XKKXXKKXxXXXXx..xXX..
...XXWPPWXXxXXXx...xXX..
....XWWWWXxXXXx....xXX..
WWXXXxxxxxXXXx....WWWW..
.WWXXXXXXXXx............`,
  `
..................WWX...
....................Xx..
....................XX..
....................xX..
................XXXXXX..
....X....X....XXxXXxXXX.
....PX..XP...XXxXXxXXXX.
....XXXXXX..XxXXXXXXXXX.
...XXxXXxXXXXxXXXXXXXXx.
...XKKXXKKXxXXXXXXxXXXx.
...XXWPPWXXxXXXXXx.XXXx.
...XXWrrWXXxXXXXx..xXX..
....XWrRWXxXXXXx...xXX..
.....WWWWxXXXXx....xXX..
WWXXXxxxxxXXXx....WWWW..
.WWXXXXXXXXx............`,
];
