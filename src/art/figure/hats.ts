import type { Outfit } from "../../model/room/outfit";
import { type Views, views } from "./drawing";

export interface Hat {
  views: Views;
  /** Hair above this row is under the hat. */
  hidesHairAbove?: number;
  /** The hat is raised by the `lift` of the hairdo or head. */
  sitsOnHair?: boolean;
  /** Outlined separately, so that the hat shows against hair of the same colour. */
  isOutlined?: boolean;
}

const CAP = views(
  3,
  `
.........xx......... ..........xx.......... ..........xx..........
......XXXXXXXX...... .......XXXXXXXX....... .......XXXXXXXX.......
....XXXXXXXXXXXx.... .....XXXXXXXXXXXX..... .....XXXXxXXXXXXx.....
...XXXXXXWWXXXXXx... ....XXXXxXXXXWWXXx.... ....XXXXxXXXXXxXXx....
..XXXXXXWXXWXXXXXx.. ...XXXXxXXXXWXXWXXx... ...XXXXXxXXXXXXxXXx...
..XXXXXXXWWXXXXXXx.. ..XXXXXxXXXXXWWXXXx... ..XXXXXQQQXXXXXxXXxXXX
XXXXXXXXXXXXXXXxxx.. ..xxxxxxxXXXXXXXXXXXX. ..XXXXQ...QXXXXxXXxxx.
xxxxxxxxxxxxxx...... ..........xxxXXXXXXXXX ..xxxxxWWWxxxxxxxx....
.................... .............xxxxxxxx. ......................`,
);

const BEANIE = views(
  0,
  `
.........WW......... ........WW.......... ........WW..........
........WWWw........ .......WWWw......... .......WWWw.........
........wWww........ .......wWww......... .......wWww.........
.......XXXXXX....... ......XXXXXXX....... ......XXXXXXX.......
.....XXAAXXXXXx..... ....XXXAAXXXXXX..... ....XXAAXXXXXXx.....
....XAAXXXXXXXXx.... ...XXAAXXXXXXXXx.... ...XAAXXXXXXXXXx....
...XXXXXXXXXXXXXx... ..XXXXXXXXXXXXXXx... ..XXXXXXXXXXXXXXx...
..XXWXXWXXWXXWXXwx.. ..XWXXWXXWXXWXXWXx.. ..XWXXWXXWXXWXXwXx..
.xxxxxxxxxxxxxxxxxx. .XXXxxxxxxxxxxxxxxx. .XXXXXXXXXXXXxxxxxx.
.AXAXAXAXAXAXAXAXXx. .xxxXAXAXAXAXAXAXAx. .xxxxxxxxxxxxXAXAXx.
.AXAXAXAXAXAXAXAXXx. .XAXXAXAXAXAXAXAXAx. .AXAXAXAXAXAXXAXAXx.
.................... .XAX................ .AXAXAXAXAXAX.......`,
);

const HEADPHONES = views(
  4,
  `
......YYYYYYYY...... .......YYYYYYY...... ......YYYYYYY.......
....YY........YY.... .....YYy......yy.... ....yy......YYY.....
...Y............Y... ....YY.............. ..............YY....
..Y..............Y.. ....Yy.............. ..............Yy....
..Y..............Y.. ...YY............... ...............YY...
.Y................Y. ...Yy............... ...............Yy...
.Y................Y. ...Yy............... ...............Yy...
.X................X. ...XX............... ...............XX...
XXX..............XXX ..XXXx............x. .x............XXXx..
XXX..............XXx .XXAXXx...........xx xx...........XXAXXx.
XXX..............XXx .XXAXXx...........xx xx...........XXAXXx.
XXx..............XXx .xXXXxx...........xx xx...........xXXXxx.
.xx..............xx. ..xxxx.............. .x............xxxx..`,
);

const MORTARBOARD = views(
  1,
  `
.........KKKK......... .........KKKK......... .........KKKK.........
......KKKKKKKKKK...... ......KKKKKKKKKK...... ......KKKKKKKKKK......
...KKKKKKKGGKKKKKKK... ...KKKKKKKGGKKKKKKK... ...KKKKKKKGGKKKKKKK...
KKKKKKKKKKKKGGGKKKKKKK KKKKKKKGGGKKKKKKKKKKKK KKKKKKKKKKKKGGGKKKKKKK
.EEEKKKKKKKKKKKGGGGEE. .EEGGGGKKKKKKKKKKKEEE. .EEEKKKKKKKKKKKGGGGEE.
....EEEKKKKKKKKEEE.G.. ..G.EEEKKKKKKKKEEE.... ....EEEKKKKKKKKEEE.G..
...KKkkEEEEEEEEkkkkG.. ..GKKkkEEEEEEEEkkkk... ...KKkkEEEEEEEEkkkkG..
..KKKKKKKKKKKKKKKkkXX. .XXKKKKKKKKKKKKKKkkk.. ..KKKKKKKKKKKKKKKkkXX.
..KKK............kkXx. .XxKKKK............k.. ..KKKKKKKKKKKKKKk..Xx.
...................Xx. .Xx................... .....kkkkkkkk......Xx.`,
);

const BERET = views(
  2,
  `
...........Q.......... ..........Q........... ...........Q..........
.......XXXXXXXX....... ......XXXXXXXXX....... .......XXXXXXXXX......
....XXXAAAXXXXXXXX.... ...XXXAAAXXXXXXXX..... .....XXAAAXXXXXXXXX...
..XXXAAXXXXXXXXXXXx... .XXXAAXXXXXXXXXXXXx... ...XXAAXXXXXXXXXXXXXx.
.XXXXXXXXXXXXXXXXXxx.. XXXXXXXXXXXXXXXXXXxx.. ..XXXXXXXXXXXXXXXXXXXx
XXXXXXXXXXXXXXxxxxxx.. XXXXXXXXXXXXXXxxxxxx.. ..xxXXXXXXXXXXXXXXXXXx
xXXXXXXxxxxxxxQQQQQ... xXXXXXXXxxxxxxQQQQQ... ...QxxxxxxXXXXXXXXXxxx
.xxxxxxQQQQQQQ........ .xxxxxxxQQQQQQ........ ....QQQQQQxxxxxxxxxxx.
...QQQQ............... ...QQQQQ.............. ..........QQQQQQQQ....`,
);

const HIJAB = views(
  4,
  `
......XXXXXXXX...... ......XXXXXXXX...... ......XXXXXXXX......
....XXXXXXXXXXXX.... ....XXXXXXXXXXXX.... ....XXXXXXXXXXXX....
...XXXAAAXXXXXXXX... ...XXXAAAXXXXXXXX... ...XXXAAAXXXXXXXX...
..XXAAXXXXXXXXXXXx.. ..XXAAXXXXXXXXXXXX.. ..XXAAXXXXXXXXXXXx..
.XXXXXXxxxxxxXXXXXx. .XXXXXXXXxxxxxxXXXx. .XXXXXXXXXXXXXXXXXx.
.XXXXxxWWWWWWxxXXXx. .XXXXXXxxWWWWWWxxXx. .XXXXXXXXXXXXXXXXXx.
.XXXxWW......WWxXXx. .XXXXXxWW......WWxx. .XXXXXXXXXXXXXXXXXx.
.XXx............xXx. .XXXXx............x. .XXXXXXXXXXXXXXXXxx.
.XX..............Xx. .XXXXx............x. .XXXXXXXXXXXXXXXXxx.
.XX..............Xx. .XXXXx............x. .XXXXXXXXXXXXXXXxXx.
.XX..............Xx. .XXXXx............x. .XxXXXXXXXXXXXXXxXx.
.XX..............Xx. .XxXXx............x. .XXxXXXXXXXXXXXxXXx.
.XX..............Xx. .XxXXx............x. .xXXxxXXXXXXXxxXXXx.
.XXx............xXx. .xXxXXx..........xx. .xXXXXxxxxxxxXXXXxx.
..XXx..........xXx.. ..xXxXXx........xx.. ..xxXXXXXXXXXXXXxx..
...XXxx......xxXx... ...xxxXXxx....xxx... ...xxxxXXXXXXxxxx...
....XXXxxxxxxXXx.... ....XXxXXXxxxxXx.... ....XXXxxxxxxXXx....
....xXXXXXXXXGxx.... ....xXXGXXXXXXx..... ....xXXXXXXXXXx.....
......xxXXXXxx...... ......xxxXXXxx...... .....xxXXXXXxx......
........xxxx........ .........xxx........ .......xXXxx........
.................... .................... ........xx..........`,
);

const CROWN = views(
  0,
  `
.....G...GG...G..... .....G....GG..G..... .....G..GG....G.....
.....GG..GG..Gg..... .....GG...GG.Gg..... .....GG.GG...Gg.....
.....GGGGGGGGGg..... .....GGGGGGGGGg..... .....GGGGGGGGGg.....
.....GWGGXXGGGg..... .....GWGGGXXGGg..... .....GWGGGGGGGg.....
.....GGGGXxGGGg..... .....GGGGGXxGGg..... .....GGGGGGGGGg.....
.....gggggggggg..... .....gggggggggg..... .....gggggggggg.....`,
);

const RIBBON = views(
  0,
  `
....XX........XX.... .....XX.......XX.... ....XX.......XX.....
...XAAXX....XXAXx... ....XAAXX...XXAx.... ....XAXX...XXAXXx...
...XAXXXX..XXXXXx... ....XAXXXX.XXXXx.... ....XXXXX.XXXXXXx...
...XXXxxQXXQxxXXx... ....XXXxxQXXQxXx.... ....XXxQXXQxxXXXx...
...XXXXXQXxQXXXXx... ....XXXXXQXxQXXx.... ....XXXQXxQXXXXXx...
....xxx......xxx.... .....xxx.....xx..... .....xxXx.Xx.xxx....
.................... .................... ......XXx.XXx.......
.................... .................... ......Xx...Xx.......`,
);

const BOW = views(
  6,
  `
............XX.XX... .............XX.XX.. ...XX.XX............
............XXxXX... .............XXxXX.. ...XXxXX............`,
);

const CLIP = views(
  7,
  `
..............XX.... ...............XX... ..XX................
...............XX... ................XX.. .XX.................`,
);

export const HATS: Record<Outfit["hat"], Hat> = {
  none: { views: views(0, "") },
  cap: { views: CAP, hidesHairAbove: 9, sitsOnHair: true },
  beanie: { views: BEANIE, hidesHairAbove: 10, sitsOnHair: true },
  headphones: { views: HEADPHONES },
  mortarboard: { views: MORTARBOARD, hidesHairAbove: 8, sitsOnHair: true },
  beret: { views: BERET, hidesHairAbove: 8, sitsOnHair: true },
  hijab: { views: HIJAB },
  crown: { views: CROWN, sitsOnHair: true, isOutlined: true },
  ribbon: { views: RIBBON, sitsOnHair: true, isOutlined: true },
  bow: { views: BOW },
  clip: { views: CLIP },
};
