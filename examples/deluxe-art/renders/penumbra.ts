// One scene under three lamps that differ in size but not in power.
import { centred, drawing, each, rect } from "../svg";
import { photograph, type Shot } from "../tracer/camera";
import { ball, box, drum, made } from "../tracer/shapes";
import { linear } from "../tracer/vector";

const LAMPS = Object.entries({ "Small light": 0.08, "Medium light": 0.9, "Large light": 2.6 });

const under = (radius: number): Shot => ({
  shapes: [
    box([0, -1, 0], [30, 1, 30], made("matte", "#f2e4d2")),
    ball([-0.6, 0.62, 0.3], 0.62, made("gloss", "#ee6248")),
    drum([0.35, 0.9, -1.2], 0.2, 0.9, made("matte", "#2fa5a5")),
    ball([-5.5, 6.5, -4], radius, made("lamp", "#fff0d8", 150 / radius ** 2)),
  ],
  sky: linear("#9aa4c4"),
  eye: [2.5, 6.5, 8],
  target: [0.3, 0.2, 0.1],
  span: 4.6,
  aperture: 0,
});

export async function penumbra() {
  const panels = [];
  for (const [at, [, radius]] of LAMPS.entries()) {
    panels.push({ input: await photograph(under(radius), 396, 500, 48), left: at * 402, top: 0 });
  }
  const labels = each(
    LAMPS,
    ([name], at) =>
      rect(at * 402 + 83, 424, 230, 52, "#33283f", 26) + centred(name, at * 402 + 198, 460, "#fff"),
  );
  const input = await drawing(1200, 500, labels).toBuffer();
  return drawing(1200, 500, rect(0, 0, 1200, 500, "#fff")).composite([...panels, { input }]);
}
