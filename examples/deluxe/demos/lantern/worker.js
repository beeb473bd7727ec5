// Traces in short slices, so that a new request never waits for an old picture.
import { buildScene, SAMPLES } from "./scene.js";
import { traceRow } from "./tracer.js";

const MOST_PIXELS = 430_000;
const DRAFT_MS = 30;
const DRAFT_SAMPLES = 4;
// Light to screen value, with a shoulder like film's. A table, as each frame asks a million times.
const CURVE = Uint8ClampedArray.from(
  { length: 8193 },
  (_, i) => 255 * (1 - Math.exp((-i / 2048) * 1.5)) ** 0.55,
);
// A timer would be held back by 4 ms each slice, and by far more in a hidden tab.
const { port1, port2 } = new MessageChannel();
let draftPixels = 20_000;
let job;
let waiting = false;

function develop(film, width, height, samples) {
  const image = new ImageData(width, height);
  const { data } = image;
  for (let i = 0; i < width * height; i++) {
    for (let c = 0; c < 3; c++)
      data[i * 4 + c] = CURVE[Math.floor((film[i * 3 + c] / samples) * 2048)];
    data[i * 4 + 3] = 255;
  }
  return image;
}

function* render(request) {
  const scene = buildScene({ ...request, aspect: request.width / request.height });
  for (const draft of [true, false]) {
    const scale = Math.min(
      1,
      Math.sqrt((draft ? draftPixels : MOST_PIXELS) / (request.width * request.height)),
    );
    const [width, height] = [request.width, request.height].map((side) => Math.ceil(side * scale));
    const film = new Float32Array(width * height * 3);
    for (let n = 1; n <= (draft ? DRAFT_SAMPLES : SAMPLES); n++) {
      const start = performance.now();
      for (let y = 0; y < height; y++) {
        traceRow(scene, film, width, height, y, n - 1);
        if (!draft && y % 16 === 15) yield;
      }
      // Size the next draft to what this machine can trace between two moves of the pointer.
      const fits = (width * height * DRAFT_MS) / (performance.now() - start + 1);
      if (draft) draftPixels = Math.max(8000, Math.min(120_000, (draftPixels + fits) / 2));
      // For reduced motion the grain does not crawl: the picture changes only a few times.
      const shown = !request.calm || n === (draft ? 1 : 8) || n === SAMPLES;
      const image = shown ? develop(film, width, height, n) : undefined;
      postMessage(
        { id: request.id, image, samples: draft ? 1 : n },
        image ? [image.data.buffer] : [],
      );
      yield;
    }
  }
}

function wake() {
  if (!waiting) port2.postMessage(0);
  waiting = true;
}

// When the last sample is in, nothing wakes the worker again until something moves.
port1.onmessage = () => {
  waiting = false;
  if (!job.next().done) wake();
};
self.onmessage = ({ data }) => {
  job = render(data);
  wake();
};
