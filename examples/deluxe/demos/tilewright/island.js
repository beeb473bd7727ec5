// The map: a square of letters, with cell 0, 0 in its middle.
const LETTERS = "~=.#tgcL";
const KINDS = ["water", "pier", "land", "road", "tree", "garden", "cottage", "lighthouse"];
export const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const KEY = "tilewright.island.1";
const HALF = 24;
const SIZE = HALF * 2 + 1;
const HARBOUR = `
  ~~~~~~~L.~~~~
  ~~~~~~.#.t~~~
  ~~~~~~~=~~~~~
  ~~~tt~~=~~~~~
  ~~t.c..#.~~~~
  ~t..#.c#.ct~~
  ~~tc#..#...~~
  ~~..#######==
  ~~.c#.t#gg.~~
  ~~t.#..#gg~~~
  ~~~.#.c#..~~~
  ~~~~=~...t~~~
  ~~~~=~~~~~~~~`.match(/\S+/g);

const indexOf = (x, y) => (y + HALF) * SIZE + x + HALF;
const inside = (x, y) => Math.abs(x) <= HALF && Math.abs(y) <= HALF;
const AXIS = Array.from({ length: SIZE }, (_, i) => i - HALF);
export const CELLS = AXIS.flatMap((y) => AXIS.map((x) => [x, y]));
export const kindAt = (map, x, y) => KINDS[inside(x, y) ? LETTERS.indexOf(map[indexOf(x, y)]) : 0];
export const count = (map, test) => CELLS.filter(([x, y]) => test(kindAt(map, x, y))).length;
export const isLand = (kind) => kind !== "water" && kind !== "pier";
export const isWay = (kind) => kind === "road" || kind === "pier";

/** Which of the sixteen pieces a cell takes: one bit for each neighbour that it joins. */
export const tileAt = (map, x, y, joins) =>
  NEIGHBOURS.reduce((tile, [dx, dy], bit) => tile | (joins(kindAt(map, x + dx, y + dy)) << bit), 0);

/** The same chance for the same place, so that the grass does not flicker as you paint. */
export function chance(x, y) {
  const n = Math.imul(x * 7919 + y * 104729 + 71, 0x9e3779b1);
  return (Math.imul(n ^ (n >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** Maps are strings, so a change makes a new one and Undo only has to keep the old. */
export function painted(map, x, y, tool) {
  if (!inside(x, y)) return map;
  const kind = tool === "road" && !isLand(kindAt(map, x, y)) ? "pier" : tool;
  return map.slice(0, indexOf(x, y)) + LETTERS[KINDS.indexOf(kind)] + map.slice(indexOf(x, y) + 1);
}

export function randomIsland() {
  const [turn, twist, a, b] = Array.from({ length: 4 }, Math.random);
  const [street, lane] = [Math.floor(a * 3) - 1, Math.floor(b * 3) - 1];
  return CELLS.map(([x, y]) => {
    const angle = Math.atan2(y, x);
    const bays = 0.7 * Math.sin(angle * 3 + turn * 7) + 0.5 * Math.sin(angle * 5 + twist * 7);
    const inland = 4.6 + bays - Math.hypot(x, y);
    const roll = Math.random();
    if (x === lane && y === -5) return "L";
    if (x === lane && y < 0 && y > -5) return "#";
    if (inland < 0) return y === street && x > 0 && inland > -2 ? "=" : "~";
    if ((y === street && x > -4) || (x === lane && inland > 0.5)) return "#";
    // Cottages stand behind the roads and gardens before them, so the villagers stay in sight.
    if ((y === street - 1 || x === lane - 1) && (x + y) & 1) return roll < 0.85 ? "c" : ".";
    if (y === street + 1 || x === lane + 1) return roll < 0.3 ? "g" : ".";
    return roll < (inland < 1.5 ? 0.45 : 0.15) ? "t" : ".";
  }).join("");
}

export function load() {
  try {
    const saved = localStorage.getItem(KEY);
    if (saved?.length === CELLS.length && [...saved].every((c) => LETTERS.includes(c)))
      return saved;
  } catch {} // Storage may be blocked; the harbour will do.
  return CELLS.map(([x, y]) => HARBOUR[y + 6]?.[x + 6] ?? "~").join("");
}

export function save(map) {
  try {
    localStorage.setItem(KEY, map);
  } catch {} // Full or blocked: painting goes on unsaved.
}
