import { messageOf } from "../../../../model/build/problems";
import { backOffDelays } from "../../../../model/visits/backOff";
import { VisitRejectedError, type Visits } from "../../../../model/visits/visits";

export interface VisitsState {
  visits?: Visits;
  hasFailed: boolean;
}

export interface VisitSource {
  count(): Promise<Visits>;
  read(): Promise<Visits>;
}

export function reportFailure(error: unknown, report: (state: VisitsState) => void): void {
  console.error(`Failed to count the visit: ${messageOf(error)}`);
  report({ hasFailed: true });
}

/**
 * Counts one visit, with back-off. Only a rejected visit is resent: after any other failure it
 * may have been counted, so later tries only read.
 */
export async function requestVisits(source: VisitSource, report: (state: VisitsState) => void) {
  let request = source.count;
  for (const delay of [0, ...backOffDelays()]) {
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    try {
      report({ visits: await request(), hasFailed: false });
      return;
    } catch (error) {
      if (!(error instanceof VisitRejectedError)) request = source.read;
      if (delay === 0) reportFailure(error, report);
    }
  }
}
