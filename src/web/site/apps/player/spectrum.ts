import { clamp } from "../../../../model/clamp";

/** Low, to spare memory: a minute takes 3 MB. */
export const SAMPLE_RATE = 12_000;
export const BAND_COUNT = 28;
const [LOWEST_HZ, HIGHEST_HZ] = [70, 5000];
const RANGE_DB = 44;
/** Each band's window spans this many of its periods, so that the bands leave no gaps. */
const PERIODS = 9;

export const frequencyOf = (band: number) =>
  LOWEST_HZ * (HIGHEST_HZ / LOWEST_HZ) ** (band / (BAND_COUNT - 1));

/** Each band's level at `seconds`, from 0 to 1: a constant-Q transform with a Hann window. */
export function spectrumAt(samples: Float32Array, seconds: number): number[] {
  return Array.from({ length: BAND_COUNT }, (_, band) => {
    const period = SAMPLE_RATE / frequencyOf(band);
    const length = Math.round(period * PERIODS);
    const start = Math.round(seconds * SAMPLE_RATE - length / 2);
    let [real, imaginary] = [0, 0];
    for (let at = 0; at < length; at++) {
      const sample = (samples[start + at] ?? 0) * Math.sin((Math.PI * at) / length) ** 2;
      real += sample * Math.cos((2 * Math.PI * at) / period);
      imaginary += sample * Math.sin((2 * Math.PI * at) / period);
    }
    const decibels = 20 * Math.log10((4 * Math.hypot(real, imaginary)) / length);
    // Boost the treble, or half of the bars would stay flat.
    return clamp(1.1 + (decibels + band / 2.5) / RANGE_DB, 0, 1);
  });
}
