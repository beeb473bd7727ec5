import { BACK_OFF } from "../constants";

/** Exponential back-off delays. The list is finite, so an idle page stops retrying. */
export function backOffDelays(): number[] {
  const delays: number[] = [];
  for (let delay: number = BACK_OFF.initialMs; delay < BACK_OFF.maxMs; delay *= BACK_OFF.factor) {
    delays.push(Math.round(delay));
  }
  return [...delays, BACK_OFF.maxMs];
}
