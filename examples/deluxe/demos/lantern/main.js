// The controls. All the tracing is in the worker; this side only asks for pictures and shows them.
import { SAMPLES } from "./scene.js";

const $ = (id) => document.getElementById(id);
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const canvas = $("picture");
const swatches = [...document.querySelectorAll("button")];
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const state = { id: 0, u: 0.42, v: 0.37, size: $("size").valueAsNumber, colour: "amber" };
let asked;
let grip;

if (/^ko\b/i.test(window.frameElement?.ownerDocument.documentElement.lang || navigator.language)) {
  document.documentElement.lang = "ko";
  for (const node of document.querySelectorAll("[data-ko]")) node.textContent = node.dataset.ko;
}

function report(samples) {
  $("samples").value = samples;
  $("progress").value = samples / SAMPLES;
  canvas.setAttribute("aria-busy", samples < SAMPLES);
}

/** One request at a time: moves that come while it is being traced collapse into the next. */
function ask() {
  if (asked || !state.width) return;
  asked = state.id;
  worker.postMessage({ ...state, calm: calm.matches });
}

function update(change) {
  if (Object.entries(change).every(([key, value]) => state[key] === value)) return;
  Object.assign(state, change, { id: state.id + 1 });
  for (const button of swatches) button.setAttribute("aria-pressed", button.value === state.colour);
  report(1);
  ask();
}

worker.onmessage = ({ data: { id, image, samples } }) => {
  if (image) {
    Object.assign(canvas, { width: image.width, height: image.height });
    canvas.getContext("2d").putImageData(image, 0, 0);
  }
  if (id === asked) asked = undefined;
  if (id === state.id) report(samples);
  else ask();
};
worker.onerror = (event) => {
  event.preventDefault();
  Object.assign($("hint"), { hidden: false, textContent: $("failed").textContent });
};

function move(u, v, size = state.size) {
  // Any lower, and the floor would push a big lantern up against the camera.
  const lowest = 0.92 - size * 0.0035;
  update({ size, u: Math.max(0.04, Math.min(0.96, u)), v: Math.max(0.06, Math.min(lowest, v)) });
  $("hint").hidden = true;
}

canvas.onpointerdown = (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  const { clientWidth, clientHeight } = canvas;
  const offset = [state.u * clientWidth - event.offsetX, state.v * clientHeight - event.offsetY];
  // A press on the lantern holds it where it is; a press elsewhere calls it over.
  const radius = (Math.min(clientWidth * 0.13, clientHeight * 0.21) * state.size) / 100;
  grip = Math.hypot(...offset) < radius ? offset : [0, 0];
  canvas.onpointermove(event);
};
canvas.onpointermove = ({ isPrimary, offsetX, offsetY }) => {
  if (!grip || !isPrimary) return;
  move((offsetX + grip[0]) / canvas.clientWidth, (offsetY + grip[1]) / canvas.clientHeight);
};
canvas.onpointerup = canvas.onpointercancel = () => {
  grip = undefined;
};
canvas.onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const step = ARROWS[event.key];
  if (step) move(state.u + step[0] * 0.03, state.v + step[1] * 0.04);
  else if (event.key === " " || event.key === "Enter") {
    const now = swatches.findIndex((button) => button.value === state.colour);
    update({ colour: swatches[(now + 1) % swatches.length].value });
  } else return;
  event.preventDefault();
};

for (const button of swatches) {
  button.title = button.textContent.trim();
  button.onclick = () => update({ colour: button.value });
}
$("size").oninput = () => move(state.u, state.v, $("size").valueAsNumber);
new ResizeObserver(([{ contentRect: box }]) => {
  const [width, height] = [box.width, box.height].map((side) =>
    Math.round(side * devicePixelRatio),
  );
  if (width && height) update({ width, height });
}).observe(canvas.parentElement);
