import { expect, test } from "vitest";
import { frequencyOf, SAMPLE_RATE, spectrumAt } from "./spectrum";

test.each([2, 13, 25])("a tone raises band %i most, and only while it sounds", (band) => {
  const tone = (at) => 0.03 * Math.sin((2 * Math.PI * frequencyOf(band) * at) / SAMPLE_RATE);
  const samples = Float32Array.from({ length: 2 * SAMPLE_RATE }, (_, at) =>
    at < SAMPLE_RATE ? tone(at) : 0,
  );
  const levels = spectrumAt(samples, 0.5);
  expect(levels.indexOf(Math.max(...levels))).toBe(band);
  expect(Math.max(...spectrumAt(samples, 1.5))).toBe(0);
});
