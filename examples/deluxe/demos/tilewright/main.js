// The controls: tools, pointer, keys, Undo and the clock.
import { inView, toCell } from "./ground.js";
import { count, isLand, kindAt, load, NEIGHBOURS, painted, randomIsland, save } from "./island.js";
import { drawScene } from "./scene.js";
import { sprite } from "./sprites.js";

const $ = (id) => document.getElementById(id);
const ARROWS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
const ICONS = { lighthouse: [3, 71], cottage: [36, 40], tree: [35, 40] }; // Top and height.
const canvas = $("map");
const tools = [...document.querySelectorAll(".tools button")];
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const state = { map: load(), tool: "cottage", night: false };
const past = [];
let [stroke, frame, last, time, changed] = [undefined, 0, 0, 0, true];

if (/^ko\b/i.test(window.frameElement?.ownerDocument.documentElement.lang || navigator.language)) {
  document.documentElement.lang = "ko";
  for (const node of document.querySelectorAll("[data-ko]")) node.textContent = node.dataset.ko;
}

function tick(now) {
  frame = calm.matches ? 0 : requestAnimationFrame(tick);
  // Pixel art needs no more than twenty frames a second.
  if (!state.view || (!changed && now - last < 48)) return;
  const seconds = calm.matches ? 0 : Math.min(0.1, (now - last) / 1000);
  [last, time, changed] = [now, time + seconds, false];
  drawScene(canvas.getContext("2d"), state, time, seconds);
}

function update(change) {
  if (change.map && change.map !== state.map) save(change.map);
  Object.assign(state, change);
  const land = `${count(state.map, isLand)}`;
  if ($("land").value !== land) $("land").value = land;
  $("undo").setAttribute("aria-disabled", past.length === 0);
  $("night").setAttribute("aria-pressed", state.night);
  for (const button of tools) button.setAttribute("aria-pressed", button.value === state.tool);
  changed = true;
  if (!frame) frame = requestAnimationFrame(tick);
}

/** One stroke is one step of Undo, however many cells it crosses. */
function edit(map) {
  if (map === state.map) return;
  if (!stroke || stroke.before === state.map) past.push(state.map);
  $("hint").hidden = true;
  update({ map });
}

function point(event) {
  if (!event.isPrimary || !state.view) return;
  const { zoom } = state.view;
  const cursor = toCell(state.view, event.offsetX / zoom, event.offsetY / zoom);
  if (event.type === "pointerdown" && event.button === 0) {
    canvas.setPointerCapture(event.pointerId);
    stroke = { before: state.map, start: cursor, at: [...cursor] };
  }
  if (stroke) {
    const gap = (from, axis) => Math.abs(cursor[axis] - from[axis]);
    const longer = (from) => Number(gap(from, 1) > gap(from, 0));
    const across = 1 - longer(stroke.start);
    if (event.shiftKey) cursor[across] = stroke.start[across];
    // Step along one axis at a time, or a quick drag would leave a road with gaps.
    const { at } = stroke;
    let map = painted(state.map, ...at, state.tool);
    while (gap(at, 0) + gap(at, 1) > 0) {
      at[longer(at)] += Math.sign(cursor[longer(at)] - at[longer(at)]);
      map = painted(map, ...at, state.tool);
    }
    edit(map);
  }
  if (`${cursor}` !== `${state.cursor}`) update({ cursor });
}
canvas.onpointerdown = canvas.onpointermove = point;
canvas.onpointerup = canvas.onpointercancel = () => {
  stroke = undefined;
};
canvas.onpointerleave = canvas.onblur = () => update({ cursor: undefined });
canvas.onfocus = () =>
  canvas.matches(":focus-visible") && update({ cursor: state.cursor ?? [0, 0] });
canvas.onkeydown = (event) => {
  const step = NEIGHBOURS[ARROWS.indexOf(event.key)];
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (!step && event.key !== " " && event.key !== "Enter") return;
  event.preventDefault();
  const cursor = (state.cursor ?? [0, 0]).map((value, axis) => value + (step?.[axis] ?? 0));
  if (step && !inView(state.view, ...cursor)) return;
  if (!step) edit(painted(state.map, ...cursor, state.tool));
  update({ cursor });
  const kind = kindAt(state.map, ...cursor).replace("pier", "road");
  $("place").textContent = `${tools.find((b) => b.value === kind).title} ${cursor.join(", ")}`;
};

for (const button of tools) {
  const [top, height] = ICONS[button.value] ?? [44, 40];
  const icon = Object.assign(document.createElement("canvas"), { width: 40, height });
  icon.getContext("2d").drawImage(sprite(button.value, 0, false), -4, -top);
  button.title = button.textContent.trim();
  button.prepend(icon);
  button.onclick = () => update({ tool: button.value });
}
$("night").onclick = () => update({ night: !state.night });
$("new").onclick = () => edit(randomIsland());
$("undo").onclick = () => past.length && update({ map: past.pop() });
calm.onchange = () => update({});

new ResizeObserver(([{ contentRect: box }]) => {
  if (!box.width || !box.height) return;
  // A whole number of screen pixels to each of ours keeps the art crisp, where there is room.
  const fit = Math.min(box.width / 385, box.height / 215) * devicePixelRatio;
  const zoom = (fit < 1.85 ? fit : Math.floor(fit + 0.15)) / devicePixelRatio;
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side / zoom));
  Object.assign(canvas, { width, height }).style.width = `${width * zoom}px`;
  update({ view: { width, height, zoom, x: width >> 1, y: (height >> 1) + 10 } });
}).observe(canvas.parentElement);
